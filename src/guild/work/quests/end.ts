import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import type { Changes } from '../../kernel/deciding/row-values.js'
import type { Step } from '../../kernel/step.js'
import { DELEGATIONS, PARTICIPANTS } from '../parties/party-people.js'
import { windUpParty } from '../parties/wind-up.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { SEATS, updateSeat } from './quest-store.js'
import { type LockedQuest, moveQuest } from './quests.js'
import { OPEN_RULING_REQUESTS } from './ruling-store.js'
import { closeRulingRequests } from './rulings.js'
import { heldSeats } from './seats.js'

/** What `endQuest` reads. */
export const PARTS_FOR_ENDING = [SEATS, PARTICIPANTS, DELEGATIONS, PROPOSALS, OPEN_RULING_REQUESTS]

/**
 * Stores who holds each seat now. An actor can be stored in only one seat, so any further seat that
 * has passed to it keeps the name of the former agent.
 */
function recordSeatHolders(step: Step, quest: LockedQuest): void {
  const seats = heldSeats(quest)
  const seated = new Set(seats.map((seat) => seat.actorId))
  for (const seat of holdingsNow(step, seats)) {
    const { actorId, onBehalfOfId } = seat
    if (seated.has(actorId)) continue
    seated.add(actorId)
    updateSeat(step, seat, { holderId: actorId, onBehalfOfId })
  }
}

/**
 * For an ended quest, holders are no longer worked out on reading. So whatever has passed from an
 * agent to its member is stored here.
 */
export function endQuest(
  step: Step,
  quest: LockedQuest,
  action: 'complete' | 'award' | 'cancel',
  changes: Changes<'Quest'> = {},
): void {
  moveQuest(step, quest, action, { ...changes, endedAt: step.now })
  recordSeatHolders(step, quest)
  closeRulingRequests(step, quest)
  windUpParty(step, quest.party)
}
