// What the guild asks of the chat gateway. Whatever a linked member or agent does from a chat is an
// ordinary GraphQL operation in their own name, with the API's checks and limits.

import type { ChatLanguage } from './messages.js'

/** A refusal or a warning, as the API words it. */
export interface Problem {
  code: string
  message: string
}

/** A message from a chat group, as it is to stand in the party's room. */
export interface RoomMessage {
  partyId: string
  text: string
  replyToId?: string
  quiet?: boolean
}

export interface SayOutcome {
  refusal?: Problem
  warnings: Problem[]
}

export type RoomCommandName =
  'status' | 'tasks' | 'reset' | 'stop' | 'resume' | 'mute' | 'unmute' | 'debate' | 'endDebate'

export interface Participant {
  actor: { id: string; handle: string; displayName: string }
}

/** A command that a linked member has typed in a bound group. */
export interface RoomCommand {
  name: RoomCommandName
  language: ChatLanguage
  partyId: string
  /** What a debate is to be about. */
  topic: string
  /** Finds whom the command mentions. `unclear` holds the names that fit nobody, or several. */
  findMentioned(participants: Participant[]): { found: Participant[]; unclear: string[] }
  /** Gives the same idempotency key each time that this message is handled. */
  keyFor(act: string): string
  /** Puts the typed command into the room as a message that wakes nobody. */
  putInRoom(): Promise<SayOutcome>
}

/** `always` grants a permission, and makes its suggested rule. */
export type Decision = 'grant' | 'always' | 'deny'

/**
 * Acts as one linked member or agent. A refusal is returned. Any other failure is thrown, and the
 * guild then handles the message again.
 */
export interface LinkedSender {
  say(message: RoomMessage, idempotencyKey: string): Promise<SayOutcome>
  acknowledge(itemId: string): Promise<Problem | undefined>
  decide(approvalId: string, decision: Decision): Promise<Problem | undefined>
  /** Returns the text to answer with. */
  runCommand(command: RoomCommand): Promise<string>
}
