import type { Relay, RelayTurn } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import type { Announcement } from '../../kernel/command-log.js'
import type { Step } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { announceInRoom } from '../rooms/rooms.js'

export const withTurns = { turns: { orderBy: { position: 'asc' } } } as const

export function updateRelay(
  { copy }: Step,
  room: LockedRoom,
  relay: Relay,
  changes: Partial<Pick<Relay, 'status' | 'turnEndsAt' | 'endedAt' | 'endedById'>>,
): void {
  copy.update('Relay', relay, { ...changes, partyEpoch: room.party?.epoch })
}

export function updateTurn(
  { copy, changed }: Step,
  turn: RelayTurn,
  changes: Partial<Pick<RelayTurn, 'status' | 'messageId'>>,
): void {
  copy.update('RelayTurn', turn, changes)
  changed.add(turn.relayId)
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
