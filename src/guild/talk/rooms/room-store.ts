// A party's lock covers its room. The hall and the direct rooms belong to no party, so each has a
// lock of its own.

import { validate as isUuid } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import type { Room, RoomAgent } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import {
  manyRows,
  objectOf,
  readComposed,
  readRows,
  rowOf,
} from '../../../platform/database/rows.js'
import { nameFor, runSql, sendPrepared } from '../../../platform/database/statements.js'
import { newId } from '../../../platform/ids.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { sqlMayLock } from '../../authority/identity/authority-locks.js'
import { ROOM_WITH_AGENTS } from '../../inbox/room-rules.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Slice, Source } from '../../kernel/deciding/slices.js'
import { slice } from '../../kernel/deciding/slices.js'
import { idOrHandle } from '../../kernel/references.js'
import { idOfParty } from '../../work/parties/parties.js'
import { partyLock } from '../../work/parties/party-store.js'

/** The one hall, which a migration creates. */
export const HALL_ID = '00000000-0000-7000-8000-000000000001'

function idIn(reference: string): string | null {
  if (reference === 'hall') return HALL_ID
  return isUuid(reference) ? reference : null
}

function idOfDirectRoom(myId: string | null, reference: string): Prisma.Sql {
  const other = { id: null, handleKey: null, ...idOrHandle(reference) }
  return Prisma.sql`(
    SELECT direct.id FROM rooms AS direct, (
      SELECT (SELECT ${myId}::uuid), coalesce(worker.root_id, other.id)
      FROM actors AS other LEFT JOIN workers AS worker ON worker.id = other.id
      WHERE other.kind <> 'CHAT_GUEST' AND other.id = coalesce(
        ${other.id}::uuid, (SELECT id FROM actors WHERE handle_key = (SELECT ${other.handleKey}::text)))
    ) AS sides (one, two)
    WHERE direct.first_id = least(one, two) AND direct.second_id = greatest(one, two))`
}

/** The SQL for the id of the room that someone means by any of `ROOM_NAMES`. */
export function idOfRoom(myId: string | null, reference: string): Prisma.Sql {
  return Prisma.sql`coalesce(
    (SELECT id FROM rooms WHERE id = (SELECT ${idIn(reference)}::uuid)),
    (SELECT id FROM rooms WHERE party_id = ${idOfParty(reference)}),
    ${idOfDirectRoom(myId, reference)})`
}

const ROOM = rowOf('Room', 'room')

/** Finds a room by any of `ROOM_NAMES`, whether or not the asker may see it. */
export async function findRoom(
  sql: Sql,
  myId: string | undefined,
  reference: string,
): Promise<Room | null> {
  const [room] = await readRows(sql, ROOM)`/* findRoom */
    SELECT ${ROOM.json} FROM rooms AS room WHERE id = ${idOfRoom(myId ?? null, reference)}`
  return room ?? null
}

/** The party with this room, or the one that `namedParty` would find. */
export const partyOfRoom = partyLock(
  'party of a room',
  (reference) => Prisma.sql`coalesce(
    (SELECT party_id FROM rooms WHERE id = (SELECT ${idIn(reference)}::uuid)),
    ${idOfParty(reference)})`,
)

export interface LoneRoom {
  room: Room
  agents: RoomAgent[]
  /** The two who talk in a direct room. */
  sides: ActorRow[]
}

const LONE_ROOM = objectOf({
  core: ROOM_WITH_AGENTS,
  sides: manyRows(
    ACTOR,
    'FROM actors AS actor WHERE actor.id = ANY (ARRAY[room.first_id, room.second_id])',
  ),
})

function loneRoomOf([found]: ReturnType<typeof LONE_ROOM.read>[]): LoneRoom | undefined {
  return found && { ...found.core, sides: found.sides }
}

async function lockAndRead(source: Source, id: Prisma.Sql): Promise<LoneRoom | undefined> {
  const { tx } = source
  const { text, values } = Prisma.sql`
    SELECT FROM rooms WHERE id = ${id} AND party_id IS NULL AND ${sqlMayLock(source)}
    FOR NO KEY UPDATE`
  const reading = `SELECT ${LONE_ROOM.json.text} FROM rooms AS room WHERE id = ${id.text} AND party_id IS NULL`
  const [{ rowCount }, rooms] = await Promise.all([
    sendPrepared(tx, { name: nameFor(text), text, values, lock: `room ${id.values.join()}` }),
    readComposed(tx, LONE_ROOM, reading, id.values),
  ])
  return rowCount ? loneRoomOf(rooms) : undefined
}

export const loneRoomSlice = slice(
  'room outside a party',
  (source, id: string) => lockAndRead(source, Prisma.sql`${id}::uuid`),
  { locks: 'room' },
)

const loneRoomByName = slice(
  'named room outside a party',
  (source, myId: string, reference: string) => lockAndRead(source, idOfRoom(myId, reference)),
  { locks: 'room' },
)

/** The room that someone means by any of `ROOM_NAMES`, unless it is a party's. */
export function namedLoneRoom(myId: string, reference: string): Slice<LoneRoom | undefined> {
  return idIn(reference) === HALL_ID ? loneRoomSlice(HALL_ID) : loneRoomByName(myId, reference)
}

/** An id or a bare word can name any room, but the hall and an "@handle" never name a party's. */
export function mayNameParty(reference: string): boolean {
  return idIn(reference) !== HALL_ID && !reference.startsWith('@')
}

/**
 * Loading this slice makes the room if there is none, so it must not be in a command's `load`,
 * which is sent before the sender has been judged.
 */
export const directRoomSlice = slice(
  'direct room',
  async ({ tx }, firstId: string, secondId: string, readerIds: string[]) => {
    const pair = Prisma.sql`first_id = ${firstId}::uuid AND second_id = ${secondId}::uuid`
    const [, , rooms] = await Promise.all([
      runSql(tx)`/* insertDirectRoom */
        INSERT INTO rooms (id, kind, first_id, second_id, reader_ids)
        VALUES (${newId()}, 'DIRECT', ${firstId}, ${secondId}, ${readerIds}) ON CONFLICT DO NOTHING`,
      runSql(tx)`/* lockDirectRoom */ SELECT FROM rooms WHERE ${pair} FOR NO KEY UPDATE`,
      readRows(tx, LONE_ROOM)`/* readDirectRoom */
        SELECT ${LONE_ROOM.json} FROM rooms AS room WHERE ${pair}`,
    ])
    return loneRoomOf(rooms)
  },
  { locks: 'room' },
)
