// One lock covers a party, its quest, seats, proposals, tasks and room. One statement then reads the
// party, its roster, its quest and its room, together with the parts that a command has asked for.

import type { Sql } from '../../../platform/database/client.js'
import type { Party } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import {
  manyRows,
  objectOf,
  plainValue,
  readComposed,
  readRows,
  rowOf,
} from '../../../platform/database/rows.js'
import { anyId, nameFor, sendPrepared } from '../../../platform/database/statements.js'
import { sqlMayLock } from '../../authority/identity/authority-locks.js'
import { ROOM_WITH_AGENTS } from '../../inbox/room-rules.js'
import type { Slice, Source } from '../../kernel/deciding/slices.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'

/** Something more of a party that can be read with it, such as its seats. */
export interface PartyPart<Value> {
  name: string
  /** It may refer to the party's row as `party`, and has no parameters. */
  shape: Shape<Value[]>
  sliceOf(partyId: string): Slice<Value[] | undefined>
  /** Keeps the other slices that came along with it. */
  alsoRemember?(source: Source, values: Value[]): void
}

export function partyPart<Value>(
  name: string,
  shape: Shape<Value[]>,
  alsoRemember?: PartyPart<Value>['alsoRemember'],
): PartyPart<Value> {
  const alone = objectOf({ id: plainValue<string>('party.id'), values: shape })
  const text = `SELECT ${alone.json.text} FROM parties AS party WHERE id = ${anyId([]).text}`
  const sliceOf = batchedSlice(name, async (source, ids) => {
    const parties = await readComposed(source.tx, alone, text, [ids])
    for (const { values } of parties) alsoRemember?.(source, values)
    return new Map(parties.map(({ id, values }) => [id, values]))
  })
  return { name, shape, sliceOf, alsoRemember }
}

/** A part of a party as it was before the command. The party's lock must be held. */
export function readPart<Value>({ copy }: Step, party: Party, part: PartyPart<Value>): Value[] {
  return copy.isNew(party) ? [] : (copy.read(part.sliceOf(party.id)) ?? [])
}

/** Like `readPart`, for a part that is mostly empty. A run that lacks it goes on as if it were. */
export function readRarePart<Value>({ copy }: Step, party: Party, part: PartyPart<Value>): Value[] {
  return copy.isNew(party) ? [] : (copy.readOrAssume(part.sliceOf(party.id), []) ?? [])
}

const CORE = objectOf({
  party: rowOf('Party', 'party'),
  roster: manyRows(
    rowOf('PartyMember', 'roster'),
    'FROM party_members AS roster WHERE party_id = party.id AND left_at IS NULL ORDER BY roster.id',
  ),
  quests: manyRows(rowOf('Quest', 'quest'), 'FROM quests AS quest WHERE party_id = party.id'),
  rooms: manyRows(ROOM_WITH_AGENTS, 'FROM rooms AS room WHERE party_id = party.id'),
})

type Core = ReturnType<typeof CORE.read>

export function readPartyCores(sql: Sql, ids: readonly string[]): Promise<Core[]> {
  return readRows(sql, CORE)`/* readParties */
    SELECT ${CORE.json} FROM parties AS party WHERE id = ${anyId(ids)}`
}

/** A party with its roster, its quest and its room, read without its lock. */
export const partySlice = batchedSlice('party', async ({ tx }, ids) => {
  const parties = await readPartyCores(tx, ids)
  return new Map(parties.map((each) => [each.party.id, each]))
})

interface Reading {
  shape: Shape<{ core: Core; parts: Record<string, unknown[]> }>
  text: string
}

/** The statements are long, so each is put together only once. */
const readings = new Map<string, Reading>()

function readingOf(id: Prisma.Sql, parts: readonly PartyPart<unknown>[]): Reading {
  const key = `${parts.map(({ name }) => name).join()} ${id.text}`
  const known = readings.get(key)
  if (known) return known
  const byName = Object.fromEntries(parts.map(({ name, shape }) => [name, shape]))
  const shape = objectOf({ core: CORE, parts: objectOf(byName) })
  const reading = {
    shape,
    text: `SELECT ${shape.json.text} FROM parties AS party WHERE id = ${id.text}`,
  }
  readings.set(key, reading)
  return reading
}

async function lockAndRead(
  source: Source,
  id: Prisma.Sql,
  parts: readonly PartyPart<unknown>[],
): Promise<string | null> {
  const { tx } = source
  const reading = readingOf(id, parts)
  const { text, values } = Prisma.sql`
    SELECT FROM parties WHERE id = ${id} AND ${sqlMayLock(source)} FOR NO KEY UPDATE`
  // The read is a later statement than the lock, so it sees the work of whoever held the lock before.
  const [{ rowCount }, [found]] = await Promise.all([
    sendPrepared(tx, { name: nameFor(text), text, values, lock: `party ${id.values.join()}` }),
    readComposed(tx, reading.shape, reading.text, id.values),
  ])
  if (!rowCount || !found) return null

  const partyId = found.core.party.id
  source.remember(partySlice(partyId), found.core)
  for (const part of parts) {
    const partValues = found.parts[part.name] ?? []
    source.remember(part.sliceOf(partyId), partValues)
    part.alsoRemember?.(source, partValues)
  }
  return partyId
}

/** Locks the party that a reference leads to, and gives its id, or null if there is none. */
export type PartyLock = (reference: string, ...parts: PartyPart<unknown>[]) => Slice<string | null>

/** Declares a way to name a party. `idOf` gives the SQL for the party's id. */
export function partyLock(name: string, idOf: (reference: string) => Prisma.Sql): PartyLock {
  const lockWith = slice(
    name,
    (source, reference: string, parts: PartyPart<unknown>[] = []) =>
      lockAndRead(source, idOf(reference), parts),
    { locks: 'party' },
  )
  // The parts are no part of the slice's key, so a rule finds it whichever ones were loaded.
  return (reference, ...parts) => ({ ...lockWith(reference), args: [reference, parts] })
}
