import type { Prisma } from '../../../platform/database/models.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import type { Step } from '../../kernel/command.js'
import { windUpParty } from '../parties/wind-up.js'
import { type LockedQuest, moveQuest } from './quests.js'
import { closeRulingRequests } from './rulings.js'
import { heldSeats } from './seats.js'

/**
 * Stores who holds each seat now. An actor can be stored in only one seat, so any further seat that
 * has passed to it keeps the name of the former agent.
 */
async function recordSeatHolders(step: Step, quest: LockedQuest): Promise<void> {
  const seats = heldSeats(quest)
  const seated = new Set(seats.map((seat) => seat.actorId))
  for (const { id, actorId, onBehalfOfId } of await holdingsNow(step, seats)) {
    if (seated.has(actorId)) continue
    seated.add(actorId)
    await step.tx.seat.update({ where: { id }, data: { holderId: actorId, onBehalfOfId } })
  }
}

/**
 * For an ended quest, holders are no longer worked out on reading. So whatever has passed from an
 * agent to its member is stored here.
 */
export async function endQuest(
  step: Step,
  quest: LockedQuest,
  action: 'complete' | 'award' | 'cancel',
  changes: Prisma.QuestUncheckedUpdateInput = {},
): Promise<void> {
  await moveQuest(step, quest, action, { ...changes, endedAt: step.now })
  await recordSeatHolders(step, quest)
  await closeRulingRequests(step, quest)
  await windUpParty(step, quest.party)
}
