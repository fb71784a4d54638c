import type { InboxItem } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { Step } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { judgeHoldsIn, linksOf } from '../rooms/rooms.js'
import { type RelayWithTurns, runningRelay } from './relay-store.js'
import { announceInRelay, updateRelay, updateTurn } from './relays.js'

type Ending = 'COMPLETED' | 'ENDED'

/** Returns what happened, in words. */
function close(step: WakingStep, room: LockedRoom, relay: RelayWithTurns, status: Ending): string {
  const open = relay.turns.find((turn) => turn.status === 'SPEAKING')
  if (open) updateTurn(step, open, { status: 'SKIPPED' })
  const ender = status === 'ENDED' ? step.caller : undefined
  const ending = { status, turnEndsAt: null, endedAt: step.now, endedById: ender?.id }
  updateRelay(step, room, relay, ending)
  judgeHoldsIn(step, room)

  const name = `relay ${quoted(relay.topic)}`
  const summary = ender ? `${at(ender)} ended the ${name}.` : `The ${name} is over.`
  announceInRelay(step, room, relay, { kind: 'RELAY_ENDED', summary })
  return summary
}

export function endRelay(
  step: WakingStep,
  room: LockedRoom,
  relay: RelayWithTurns,
  status: Ending,
): InboxItem[] {
  const happened = close(step, room, relay, status)
  return wake(step, {
    ...linksOf(room),
    kind: 'RELAY_ENDED',
    cause: `relay ${relay.id} end`,
    summary: `${happened} Read relay { transcript }.`,
    to: room.attendees.filter((each) => each.actorId === relay.starterId),
    relayId: relay.id,
    messageId: relay.turns.findLast((turn) => turn.messageId)?.messageId,
  })
}

/** The end of the party wakes everyone in it, so this wakes nobody. */
export function endRelayWithParty(step: Step, room: LockedRoom): void {
  const relay = runningRelay(step, room)
  if (relay) close(step, room, relay, 'ENDED')
}
