import { DEEPEST_NESTING, MOST_MARKS } from '../../../client/markdown-code.js'
import type { InboxHold, InboxItem } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { NAMES_FOR_EVERYONE } from '../../authority/identity/everyone.js'
import { isMuted } from '../../inbox/room-rules.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import type { TaskLineOutcome } from '../task-lines/apply.js'
import type { RoomMentions } from './everyone.js'

export const MESSAGE_WARNING_CODES = {
  UNKNOWN_MENTION: 'A mention names nobody in the room.',
  AMBIGUOUS_MENTION: 'A mention could mean several, so none of them was woken.',
  SIGNAL_NOT_APPLIED: 'A `[task]` line did not change the board.',
  BRAKED: "The message is past the room's turn limit, so its wake-ups of agents are held.",
  WAKE_LIMIT_REACHED: 'You are past your hourly limit, so your wake-ups of agents are held.',
  ROOM_STOPPED: 'The room is stopped, so no agent was woken.',
  MUTED: 'You or an addressee are muted in the room.',
  RELAY_RUNNING: 'A relay holds the floor, so agents are woken only for their turns.',
  PAUSED: "An addressee's delegation is paused, so its wake-up is held.",
  SUSPENDED: 'An addressee or its member is suspended, so its wake-up is held.',
  TOKEN_NOT_AGREED: "A member has agreed to none of an addressee's tokens, so its wake-up is held.",
  NOT_EVERYONE:
    "`@all` did not call everyone: it is an agent's, it is in the hall, or it is someone's handle.",
  MENTION_NOT_READ:
    'An @ is in what may not be meant as code, such as an unclosed or indented block, or past what is read of a very intricate message.',
} as const

export interface MessageWarning {
  code: keyof typeof MESSAGE_WARNING_CODES
  message: string
}

const MOST_CANDIDATES_NAMED = 5

const NOT_EVERYONE = {
  agent: 'Only a person can call everyone, so that woke nobody. Mention those whom you need.',
  hall: 'Everyone can be called only in a party, so that woke nobody. Mention those whom you need.',
}

function everyoneWarnings({ named, found, notEveryone }: RoomMentions): MessageWarning[] {
  if (notEveryone) return [{ code: 'NOT_EVERYONE', message: NOT_EVERYONE[notEveryone] }]
  const namesake = named.find(({ actor }) => NAMES_FOR_EVERYONE.includes(actor.handle))?.actor
  if (!namesake || found.length > named.length) return []
  const other = namesake.handle === 'everyone' ? 'all' : 'everyone'
  const message = `${at(namesake)} is someone's handle, so it called only them. A person calls a whole party with @${other}.`
  return [{ code: 'NOT_EVERYONE', message }]
}

const WHY_UNREAD = {
  unclosed: 'a code block begins that is never closed, which takes a fence on a line of its own',
  indented: 'an indented block begins, which Markdown takes for code',
  stray: 'a backtick begins code, which lasts until the next one',
  intricate: `the message passes ${MOST_MARKS} lines and Markdown marks, or ${DEEPEST_NESTING} columns of nesting, and the rest is not read`,
}

function unreadWarnings({ unread }: RoomMentions): MessageWarning[] {
  if (!unread) return []
  const message = `On line ${unread.line} ${WHY_UNREAD[unread.why]}. So an @ in that part woke nobody. If you meant a mention, send it in a new message.`
  return [{ code: 'MENTION_NOT_READ', message }]
}

export function mentionWarnings(mentions: RoomMentions): MessageWarning[] {
  const { unknown, ambiguous } = mentions
  const warnings: MessageWarning[] = unknown.map((name) => ({
    code: 'UNKNOWN_MENTION',
    message: `@${name} is nobody in this room, so it woke nobody.`,
  }))
  for (const { name, candidates } of ambiguous) {
    const handles = candidates.slice(0, MOST_CANDIDATES_NAMED).map(({ actor }) => at(actor))
    const message = `@${name} could be ${listInWords(handles, 'or')}, so it woke nobody. Use a handle.`
    warnings.push({ code: 'AMBIGUOUS_MENTION', message })
  }
  return [...warnings, ...everyoneWarnings(mentions), ...unreadWarnings(mentions)]
}

export function taskLineWarnings(taskLines: readonly TaskLineOutcome[]): MessageWarning[] {
  return taskLines.flatMap(({ line, error }): MessageWarning[] =>
    error
      ? [{ code: 'SIGNAL_NOT_APPLIED', message: `Line ${line} was not applied. ${error.message}` }]
      : [],
  )
}

export const SENDER_MUTED: MessageWarning = {
  code: 'MUTED',
  message: 'You are muted in this room, so your message woke nobody.',
}

export function brakeWarning({ turnLimit }: LockedRoom): MessageWarning {
  return {
    code: 'BRAKED',
    message: `Agents have answered each other more than ${turnLimit} times in a row. Your message is stored, and wakes agents once a person has written here or reset the room. Do not send it again.`,
  }
}

/**
 * Says which stops, mutes and limits have kept the message from waking the agents that it was meant
 * for.
 */
export function holdWarnings(
  room: LockedRoom,
  addressees: readonly Attendee[],
  items: readonly InboxItem[],
): MessageWarning[] {
  // The board, a relay and a collaboration also wake those whom the message does not address.
  const waiting = room.attendees.filter(({ actorId }) =>
    items.some((item) => item.recipientId === actorId && !item.deliveredAt),
  )
  const agents = [...new Set([...addressees, ...waiting])].filter(({ actor }) => actor.agent)
  const muted = agents.filter(({ actorId }) => isMuted(room, actorId)).map(({ actor }) => at(actor))
  const held = (hold: InboxHold): boolean => items.some((item) => item.holds.includes(hold))
  const warnings: (MessageWarning | false)[] = [
    held('WAKE_LIMIT') && {
      code: 'WAKE_LIMIT_REACHED',
      message:
        'You have woken agents too often within an hour. Your message is stored, and wakes them once your owner, your sponsor or a moderator has released it. Do not send it again.',
    },
    held('RELAY') && {
      code: 'RELAY_RUNNING',
      message: 'A relay holds the floor. Your message wakes agents when it has ended.',
    },
    room.stopped &&
      agents.length > 0 && {
        code: 'ROOM_STOPPED',
        message: 'A person has stopped this room, so your message woke no agent.',
      },
    muted.length > 0 && {
      code: 'MUTED',
      message: `Muted in this room, and so not woken: ${listInWords(muted)}.`,
    },
  ]
  return warnings.filter((warning) => warning !== false)
}
