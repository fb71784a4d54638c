// A relay is covered by its party's lock.

import { DAY, later } from '../../../platform/clock.js'
import type { Relay, RelayTurn } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { manyRows, objectOf, readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { relate } from '../../kernel/deciding/row-values.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { partyLock, partyPart, readRarePart } from '../../work/parties/party-store.js'

export type RelayWithTurns = Relay & { turns: RelayTurn[] }

const RELAY = objectOf({
  relay: rowOf('Relay', 'relay'),
  turns: manyRows(rowOf('RelayTurn', 'turn'), 'FROM relay_turns AS turn WHERE relay_id = relay.id'),
})

export const RUNNING_RELAY = partyPart(
  'running relay',
  manyRows(RELAY, "FROM relays AS relay WHERE party_id = party.id AND status = 'RUNNING'"),
)

export const partyOfRelay = partyLock(
  'party of a relay',
  (id) => Prisma.sql`(SELECT party_id FROM relays WHERE id = ${id}::uuid)`,
)

export const relaySlice = batchedSlice('relay', async ({ tx }, ids) => {
  const relays = await readRows(tx, RELAY)`/* readRelays */
    SELECT ${RELAY.json} FROM relays AS relay WHERE id = ${anyId(ids)}`
  return new Map(relays.map((each) => [each.relay.id, each]))
})

/** How many relays an agent has started within a day. */
export const recentRelaysSlice = slice('recent relays', async ({ tx, now }, starterId: string) => {
  const [{ count }] = await querySql<[{ count: number }]>(tx)`/* countRecentRelays */
    SELECT count(*)::int FROM relays
    WHERE starter_id = ${starterId}::uuid AND created_at > ${later(now, -DAY)}`
  return count
})

function adoptRelay({ copy }: Step, { relay, turns }: ReturnType<typeof RELAY.read>): void {
  copy.adopt('Relay', relay)
  copy.adoptAll('RelayTurn', turns)
}

/** Gives a relay of the working copy its turns. */
export function withOwnTurns({ copy }: Step, relay: Relay): RelayWithTurns {
  return relate(relay, {
    turns: () =>
      copy
        .rows('RelayTurn')
        .filter(({ relayId }) => relayId === relay.id)
        .toSorted((one, other) => one.position - other.position),
  })
}

export function relaysById(step: Step, ids: readonly string[]): RelayWithTurns[] {
  const { copy } = step
  const missing = ids.filter((id) => !copy.find('Relay', id))
  for (const loaded of copy.readAll(missing.map((id) => relaySlice(id)))) {
    if (loaded) adoptRelay(step, loaded)
  }
  return ids.flatMap((id) => copy.find('Relay', id) ?? []).map((each) => withOwnTurns(step, each))
}

export function runningRelay(step: Step, { party }: LockedRoom): RelayWithTurns | null {
  if (!party) return null
  for (const loaded of readRarePart(step, party, RUNNING_RELAY)) adoptRelay(step, loaded)
  const relay = step.copy
    .rows('Relay')
    .find((each) => each.partyId === party.id && each.status === 'RUNNING')
  return relay ? withOwnTurns(step, relay) : null
}
