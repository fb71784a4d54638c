import type { Relay, RelayTurn } from '../../../platform/database/models.js'
import { manyRows, readRows, rowOf } from '../../../platform/database/rows.js'
import { quoted } from '../../../platform/text.js'
import type { Step } from '../../kernel/command.js'
import type { Announcement } from '../../kernel/command-log.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { announceInRoom } from '../rooms/rooms.js'

// A relay is covered by its party's lock. These functions also update the rows that a command holds
// in memory.

export type RelayWithTurns = Relay & { turns: RelayTurn[] }

export const withTurns = { turns: { orderBy: { position: 'asc' } } } as const

const RELAY = rowOf('Relay', 'relay', {
  turns: manyRows(
    rowOf('RelayTurn', 'turn'),
    'FROM relay_turns AS turn WHERE relay_id = relay.id ORDER BY position',
  ),
})

export async function runningRelay(
  { tx }: Step,
  { partyId }: LockedRoom,
): Promise<RelayWithTurns | null> {
  if (!partyId) return null
  const [relay] = await readRows(tx, RELAY)`/* runningRelay */
    SELECT ${RELAY.json} FROM relays AS relay WHERE party_id = ${partyId}::uuid AND status = 'RUNNING'`
  return relay ?? null
}

export async function updateRelay(
  { tx }: Step,
  room: LockedRoom,
  relay: Relay,
  changes: Partial<Pick<Relay, 'status' | 'turnEndsAt' | 'endedAt' | 'endedById'>>,
): Promise<void> {
  const data = { ...changes, partyEpoch: room.party?.epoch }
  Object.assign(relay, await tx.relay.update({ where: { id: relay.id }, data }))
}

export async function updateTurn(
  { tx, changed }: Step,
  turn: RelayTurn,
  data: Partial<Pick<RelayTurn, 'status' | 'messageId'>>,
): Promise<void> {
  const { relayId, position } = turn
  await tx.relayTurn.update({ where: { relayId_position: { relayId, position } }, data })
  Object.assign(turn, data)
  changed.add(relayId)
}

export function causeOfTurn({ relayId, position }: RelayTurn): string {
  return `relay ${relayId} turn ${position}`
}

export function turnInWords({ round, stage, stance }: RelayTurn): string {
  const place = stage ? `stage ${round}, ${quoted(stage)}` : `round ${round}`
  return stance ? `${place}, as ${quoted(stance)}` : place
}

export function announceInRelay(
  step: Step,
  room: LockedRoom,
  relay: Relay,
  event: Omit<Announcement, 'to' | 'data'>,
): void {
  announceInRoom(step, room, { ...event, data: { relayId: relay.id } })
}
