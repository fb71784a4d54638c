import type { ChatIdentity } from '../../../../platform/database/models.js'
import { sha256 } from '../../../../platform/hash.js'
import { JOB_PATIENCE } from '../../../../platform/jobs.js'
import type { Session } from '../../../kernel/caller.js'
import type { Command } from '../../../kernel/command.js'
import type { Outcome } from '../../../kernel/request.js'
import type { Bridge } from '../bridge.js'
import type { HeardMessage } from '../contract/messages.js'
import type { RoomText } from './room-text.js'
import type { IncomingWords } from './words.js'

/** What is known of the one message that is being handled. */
export interface MessageContext extends RoomText {
  bridge: Bridge
  message: HeardMessage
  sender: ChatIdentity
  /** It is null for someone who is not linked. */
  session: Session | null
  words: IncomingWords
}

/** The key is the same each time that a message is handled, so a crash repeats none of its acts. */
export function keyFor({ sender, message }: MessageContext, act: string): string {
  return `chat ${sha256(JSON.stringify([sender.appId, message.messageId, act]))}`
}

/** Runs a command that has no mutation, because its sender has no credential to send one with. */
export function runBridgeCommand<Result extends object>(
  context: MessageContext,
  command: Command<Result>,
  input: object,
): Promise<Outcome<Result>> {
  const args = { ...input, idempotencyKey: keyFor(context, command.name) }
  return context.bridge.guild.execute(command, { args, patience: JOB_PATIENCE })
}
