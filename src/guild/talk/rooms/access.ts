import type { Message, Room } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { withheldMemberIds } from '../../authority/identity/viewer.js'
import { whereLetsReadNow } from '../../authority/membership.js'
import { type Caller, isGuest } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { type HeldRight, inPerson } from '../../kernel/rights.js'
import {
  insideMyParties,
  type Place,
  seesInParty,
  sqlInsideMyParties,
} from '../../work/parties/access.js'
import { asParticipant } from '../../work/parties/parties.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { findRoom, HALL_ID } from './room-store.js'
import { roomName } from './rooms.js'

/** A personal agent is in its direct rooms only for its owner, and so only while it acts for them. */
export function isShutOutOfDirectRooms(me: Caller): boolean {
  const ownerId = me.agent?.ownerId
  return ownerId ? !me.actsFor.includes(ownerId) : false
}

/** The hall and the viewer's direct rooms. */
function roomsOutsideParties(me: Caller | null): Prisma.RoomWhereInput[] {
  if (me && isGuest(me)) return [{ readerIds: { has: me.id } }]
  const open = { id: { in: [HALL_ID, ...(me?.inspecting ?? [])] } }
  if (!me || me.worker || isShutOutOfDirectRooms(me)) return [open]
  return [
    open,
    { readerIds: { has: me.id }, NOT: { readerIds: { hasSome: withheldMemberIds(me) } } },
  ]
}

/** `roomsOutsideParties`, for one room. */
function isMyRoom(me: Caller | null, roomId: string, readerIds: readonly string[]): boolean {
  if (me && isGuest(me)) return readerIds.includes(me.id)
  if (roomId === HALL_ID || me?.inspecting.includes(roomId)) return true
  if (!me || me.worker || isShutOutOfDirectRooms(me)) return false
  return readerIds.includes(me.id) && !withheldMemberIds(me).some((id) => readerIds.includes(id))
}

/** A message, with the places of its party or else the readers of its room. */
interface MessageInRoom {
  message: Pick<Message, 'roomId' | 'partyId' | 'partyEpoch'>
  places: readonly Place[]
  readerIds: readonly string[] | null
}

/** `messagesVisibleTo`, for one message. */
export function seesMessage(me: Caller | null, found: MessageInRoom): boolean {
  const { roomId, partyId, partyEpoch } = found.message
  if (partyId) return seesInParty(me, { partyId, partyEpoch }, found.places)
  return isMyRoom(me, roomId, found.readerIds ?? [])
}

/** A room shows its state as it is now, so someone who has left its party no longer sees it. */
export function roomsVisibleTo({ me }: Context): Prisma.RoomWhereInput {
  const present = { party: { members: { some: whereLetsReadNow(me) } } }
  return { OR: [...roomsOutsideParties(me), present, { partyId: { in: me?.inspecting ?? [] } }] }
}

export async function messagesVisibleTo(context: Context): Promise<Prisma.MessageWhereInput> {
  const inParties = await insideMyParties(context)
  return { OR: [...inParties.OR, { room: { OR: roomsOutsideParties(context.me) } }] }
}

/** `roomsOutsideParties`, as a SQL condition on the alias `room`. */
function sqlIsMyRoom(me: Caller | null): Prisma.Sql {
  const amReader = Prisma.sql`room.reader_ids @> ARRAY[${me?.id}::uuid]`
  if (me && isGuest(me)) return amReader
  const open = Prisma.sql`room.id = ANY (${[HALL_ID, ...(me?.inspecting ?? [])]}::uuid[])`
  if (!me || me.worker || isShutOutOfDirectRooms(me)) return open
  return Prisma.sql`${open}
    OR ${amReader} AND NOT room.reader_ids && ${withheldMemberIds(me)}::uuid[]`
}

/** `messagesVisibleTo`, as a SQL condition on a table's alias. */
export function sqlMessageVisible(alias: string, me: Caller | null): Prisma.Sql {
  return Prisma.sql`(${sqlInsideMyParties(alias, me)} OR ${Prisma.raw(alias)}.room_id IN (
    SELECT id FROM rooms AS room WHERE ${sqlIsMyRoom(me)}))`
}

export async function requireRoom(
  context: Context,
  reference: string,
  field: string,
): Promise<Room> {
  const named = await findRoom(context.sql, context.me?.rootId, reference)
  const room = await find(context, 'Room', named?.id)
  if (!room) throw notFound('room', field)
  return room
}

export function keepersIn(room: LockedRoom): string[] {
  return room.attendees.flatMap(({ actor }) => keeperOf(actor) ?? [])
}

/** A direct room may be between two agents, so those who answer for them count as its people. */
export function peopleIn(room: LockedRoom): string[] {
  const people = room.attendees.filter(({ actor }) => actor.member).map(({ actorId }) => actorId)
  return room.kind === 'DIRECT' ? [...people, ...keepersIn(room)] : people
}

export function asPersonIn(room: LockedRoom): HeldRight {
  const who = room.kind === 'HALL' ? 'a moderator' : 'a person who is in it, or a moderator,'
  return {
    holdings: peopleIn(room).map(inPerson),
    moderators: true,
    otherwise: new Refusal('FORBIDDEN', `In ${roomName(room)} only ${who} can do this. Ask one.`),
  }
}

/**
 * In a party, a speaker acts through its place there. Elsewhere, each message is a new act for
 * whomever the caller stands for.
 */
export function asSpeakerIn(room: LockedRoom): HeldRight | 'new' {
  return room.party ? asParticipant(room.party) : 'new'
}
