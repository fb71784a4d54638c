import { validate as isUuid, v7 as newId } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import type { Room } from '../../../platform/database/models.js'
import { readRows } from '../../../platform/database/rows.js'
import { runSql } from '../../../platform/database/statements.js'
import { requireAgreementOf } from '../../authority/delegations/authorize.js'
import { at, findActor, rootOf } from '../../authority/identity/actors.js'
import type { WakeUp } from '../../inbox/wake.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { CallerStep, Step } from '../../kernel/command.js'
import type { Announcement } from '../../kernel/command-log.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { findParty, lockParty, partyName } from '../../work/parties/parties.js'
import {
  type Attendee,
  type LockedRoom,
  type PartyRoom,
  ROOM,
  roomOfParty,
} from '../../work/parties/party-room.js'

/** The one hall, which a migration creates. */
export const HALL_ID = '00000000-0000-7000-8000-000000000001'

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

/** Finds a room by any of `ROOM_NAMES`, whether or not the asker may see it. */
export async function findRoom(
  sql: Sql,
  myId: string | undefined,
  reference: string,
): Promise<Room | null> {
  const id = reference === 'hall' ? HALL_ID : reference
  const byId = isUuid(id) && (await sql.room.findUnique({ where: { id } }))
  if (byId) return byId
  const party = await findParty(sql, reference)
  if (party) return sql.room.findUnique({ where: { partyId: party.id } })
  const other = myId && (await findActor(sql, reference))
  return other ? sql.room.findFirst({ where: sidesOf(myId, rootOf(other)) }) : null
}

export async function lockPartyRoom(step: Step, party: string, field: string): Promise<PartyRoom> {
  return roomOfParty(step, await lockParty(step, party, field))
}

export async function lockRoomById(
  step: Step,
  { id, partyId }: Pick<Room, 'id' | 'partyId'>,
): Promise<LockedRoom> {
  if (partyId) return lockPartyRoom(step, partyId, 'id')

  const { tx, commandLog } = step
  const [, [found]] = await Promise.all([
    runSql(tx)`/* lockRoom */ SELECT FROM rooms WHERE id = ${id}::uuid FOR NO KEY UPDATE`,
    readRows(tx, ROOM)`/* readRoom */
      SELECT ${ROOM.json} FROM rooms AS room, LATERAL (SELECT ARRAY[first_id, second_id]) AS present (ids)
      WHERE id = ${id}::uuid`,
  ])
  if (!found) throw new Error(`There is no room ${id}.`)
  const { actors, ...room } = found
  commandLog.about({ type: 'room', id, title: room.kind === 'HALL' ? 'the hall' : 'a direct room' })
  return { ...room, party: null, attendees: actors.map(attending) }
}

/** To anyone with no part in it, a direct room looks just like one that does not exist. */
export async function lockRoom(step: CallerStep, { id }: { id: string }): Promise<LockedRoom> {
  const { tx, caller, commandLog } = step
  const found = await findRoom(tx, caller.rootId, id)
  if (!found) throw notFound('room', 'id')
  const room = await lockRoomById(step, found)
  const involved = room.attendees.flatMap(({ actor }) => [
    actor.id,
    actor.agent?.ownerId,
    actor.agent?.sponsorId,
  ])
  if (room.kind !== 'DIRECT' || caller.isModerator || involved.includes(caller.id)) return room
  commandLog.subject = undefined
  throw notFound('room', 'id')
}

/** A direct room comes into being with its first message. */
export async function lockDirectRoom(
  step: CallerStep,
  reference: string,
  field: string,
): Promise<LockedRoom> {
  const { tx, caller } = step
  const other = await findActor(tx, reference)
  if (!other) throw notFound('member or agent', field)
  const sides = [attending(caller), attending(other)] as const
  if (sides[0].actorId === sides[1].actorId) {
    throw new Refusal('INVALID_INPUT', `${field} names yourself. Name someone else.`, field)
  }

  const pair = sidesOf(sides[0].actorId, sides[1].actorId)
  const readers = sides.flatMap(({ actorId, onBehalfOfId }) => [actorId, onBehalfOfId ?? actorId])
  // A token that a member has not agreed to is refused. It could not read the room, and the member
  // would mistake its holder for their agent.
  await requireAgreementOf(step, readers)
  await tx.room.createMany({
    data: { ...pair, id: newId(), kind: 'DIRECT', readerIds: [...new Set(readers)] },
    skipDuplicates: true,
  })
  return lockRoomById(step, await tx.room.findUniqueOrThrow({ where: { firstId_secondId: pair } }))
}

export function roomName({ party, attendees: [first, second] }: LockedRoom): string {
  if (party) return partyName(party)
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
  { commandLog }: Step,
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
