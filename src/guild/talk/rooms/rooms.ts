import type { Room } from '../../../platform/database/models.js'
import { requireAgreementOf } from '../../authority/delegations/authorize.js'
import { findActorNamed } from '../../authority/identity/actor-store.js'
import { at, rootOf } from '../../authority/identity/actors.js'
import { judgeHolds } from '../../inbox/release.js'
import { adoptRoom } from '../../inbox/room-rules.js'
import type { WakeUp } from '../../inbox/wake.js'
import type { ActorRow, Session } from '../../kernel/caller.js'
import type { Announcement } from '../../kernel/command-log.js'
import { relate } from '../../kernel/deciding/row-values.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { BaseStep, CallerStep, Step } from '../../kernel/step.js'
import { aboutParty, lockParty, lockPartyIfFound, partyName } from '../../work/parties/parties.js'
import { PARTICIPANTS } from '../../work/parties/party-people.js'
import {
  type Attendee,
  type LockedRoom,
  type PartyRoom,
  roomOfParty,
} from '../../work/parties/party-room.js'
import { OPEN_COLLABORATIONS } from '../collaborations/collaboration-store.js'
import { RUNNING_RELAY, runningRelay } from '../relays/relay-store.js'
import type { LoneRoom } from './room-store.js'
import {
  directRoomSlice,
  loneRoomSlice,
  mayNameParty,
  namedLoneRoom,
  partyOfRoom,
} from './room-store.js'

/** Outside a party, a personal agent is there for its owner, and anyone else as themselves. */
export function attending(actor: ActorRow): Attendee {
  return { actor, actorId: rootOf(actor), onBehalfOfId: actor.agent?.ownerId ?? null }
}

function sidesOf(oneId: string, otherId: string): { firstId: string; secondId: string } {
  return oneId < otherId
    ? { firstId: oneId, secondId: otherId }
    : { firstId: otherId, secondId: oneId }
}

export const ROOM_NAMES =
  'Its id; a party\'s id or its quest\'s code; "@handle" for your direct room with someone; or "hall".'

/** What the rules of a party's room read. They are loaded with the party. */
export const ROOM_PARTS = [PARTICIPANTS, RUNNING_RELAY, OPEN_COLLABORATIONS]

/** Locks the party that a slice leads to, if there is one, and returns its room. */
export function lockRoomIfFound(step: Step, lock: Slice<string | null>): PartyRoom | null {
  const party = lockPartyIfFound(step, lock)
  if (!party) return null
  aboutParty(step, party)
  return roomOfParty(step, party)
}

export function lockPartyRoom(step: Step, party: string, field: string): PartyRoom {
  return roomOfParty(step, lockParty(step, party, field, ...ROOM_PARTS))
}

export function lockRoomById(
  step: Step,
  { id, partyId }: Pick<Room, 'id' | 'partyId'>,
): LockedRoom {
  if (partyId) return lockPartyRoom(step, partyId, 'id')
  return adoptLoneRoom(step, step.copy.read(loneRoomSlice(id)))
}

function adoptLoneRoom(step: Step, loaded: LoneRoom | undefined): LockedRoom {
  if (!loaded) throw new Error('There is no such room.')
  const room = adoptRoom(step, loaded)
  const title = room.kind === 'HALL' ? 'the hall' : 'a direct room'
  step.commandLog.about({ type: 'room', id: room.id, title })
  const attendees = loaded.sides.map(attending)
  return relate(room, { party: () => null, attendees: () => attendees })
}

/** The `load` of a command whose subject is `lockRoom`. It locks whichever room the name leads to. */
export function roomSlices({ id }: { id: string }, { rootId }: Session): Slice<unknown>[] {
  const ofParty = mayNameParty(id) ? [partyOfRoom(id, ...ROOM_PARTS)] : []
  return [...ofParty, namedLoneRoom(rootId, id)]
}

/** To anyone with no part in it, a direct room looks just like one that does not exist. */
export function lockRoom(step: CallerStep, { id }: { id: string }): LockedRoom {
  const { copy, caller } = step
  const ofParty = mayNameParty(id) && lockRoomIfFound(step, partyOfRoom(id, ...ROOM_PARTS))
  if (ofParty) return ofParty

  const found = copy.read(namedLoneRoom(caller.rootId, id))
  if (!found) throw notFound('room', 'id')
  const involved = found.sides.flatMap(({ id: sideId, agent }) => [
    sideId,
    agent?.ownerId,
    agent?.sponsorId,
  ])
  const isOpen = found.room.kind === 'HALL' || caller.isModerator || involved.includes(caller.id)
  if (!isOpen) throw notFound('room', 'id')
  return adoptLoneRoom(step, found)
}

/** A direct room comes into being with its first message. */
export function lockDirectRoom(step: CallerStep, reference: string, field: string): LockedRoom {
  const { copy, caller } = step
  const other = findActorNamed(step, reference)
  if (!other) throw notFound('member or agent', field)
  const sides = [attending(caller), attending(other)] as const
  if (sides[0].actorId === sides[1].actorId) {
    throw new Refusal('INVALID_INPUT', `${field} names yourself. Name someone else.`, field)
  }

  const pair = sidesOf(sides[0].actorId, sides[1].actorId)
  const readers = sides.flatMap(({ actorId, onBehalfOfId }) => [actorId, onBehalfOfId ?? actorId])
  // A token that a member has not agreed to is refused. It could not read the room, and the member
  // would mistake its holder for their agent.
  requireAgreementOf(step, readers)
  const readerIds = [...new Set(readers)]
  return adoptLoneRoom(step, copy.read(directRoomSlice(pair.firstId, pair.secondId, readerIds)))
}

export function roomName(room: LockedRoom): string {
  if (room.party) return partyName(room.party)
  const [first, second] = room.attendees
  return first && second
    ? `the direct room of ${at(first.actor)} and ${at(second.actor)}`
    : 'the hall'
}

/** Returns the links that a wake-up from this room carries. */
export function linksOf(room: LockedRoom): Pick<WakeUp, 'room' | 'partyId' | 'questId'> {
  return { room, partyId: room.partyId, questId: room.party?.quest?.id }
}

/** Tells those who read a room. */
export function announceInRoom(
  { commandLog }: BaseStep,
  room: LockedRoom,
  event: Omit<Announcement, 'to'>,
): void {
  const audiences = { PARTY: 'party', DIRECT: room.readerIds, HALL: 'guild' } as const
  commandLog.emit({ ...event, to: audiences[room.kind], data: { ...event.data, roomId: room.id } })
}

export function refuseIfDisbanded({ party }: LockedRoom): void {
  if (party?.status !== 'DISBANDED') return
  throw new Refusal(
    'INVALID_TRANSITION',
    'The party has disbanded, so its room can only be read. Write to someone directly instead.',
  )
}

/** Call it after a room's stop, its mutes or its relay have changed. */
export function judgeHoldsIn(step: Step, room: LockedRoom): void {
  judgeHolds(step, room, runningRelay(step, room) !== null)
}
