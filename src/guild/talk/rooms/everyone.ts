import { NAMES_FOR_EVERYONE } from '../../authority/identity/everyone.js'
import { type Caller, isPerson } from '../../kernel/caller.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { type Mentionable, type Mentions, readMentions } from './mentions.js'
import type { Prose } from './prose.js'

// A person's "@all" mentions a whole party. It does nothing from an agent, because each answer
// could call everyone again, and nothing in the hall, where it would wake the whole guild.

export interface RoomMentions extends Mentions<Attendee> {
  /** Those of `found` who were mentioned by their own names. */
  named: Attendee[]
  /** Why a call to everyone woke nobody. */
  notEveryone?: 'agent' | 'hall'
}

const EVERYONE = NAMES_FOR_EVERYONE.map((name) => ({ actor: { handle: name, displayName: name } }))

function isAttendee(who: Attendee | { actor: Mentionable }): who is Attendee {
  return 'actorId' in who
}

export function readWithEveryone(
  caller: Caller,
  room: LockedRoom,
  prose: Prose,
  candidates: readonly Attendee[],
): RoomMentions {
  // Of two handles that are spelt alike the first wins, so someone whose handle is a word for
  // "everyone" can still be mentioned.
  const read = readMentions(prose, [...candidates, ...EVERYONE])
  const named = read.found.filter(isAttendee)
  const ambiguous = read.ambiguous.map((each) => ({
    ...each,
    candidates: each.candidates.filter(isAttendee),
  }))
  const mentions = { ...read, ambiguous, named, found: named }
  if (named.length === read.found.length) return mentions
  if (!room.party) return { ...mentions, notEveryone: 'hall' }
  if (!isPerson(caller)) return { ...mentions, notEveryone: 'agent' }
  const others = room.attendees.filter(({ actorId }) => actorId !== caller.id)
  return { ...mentions, found: [...new Set([...named, ...others])] }
}
