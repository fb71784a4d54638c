import type { Prisma } from '../../../platform/database/models.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import type { Step } from '../../kernel/command.js'
import { windUpParty } from '../parties/wind-up.js'
import { type LockedQuest, moveQuest } from './quests.js'
import { closeRulingRequests } from './rulings.js'
import { heldSeats } from './seats.js'

/** An actor is recorded in one seat at most, so any further seat keeps its former agent's name. */
async function recordSeatHolders(step: Step, quest: LockedQuest): Promise<void> {
  const seats = heldSeats(quest)
  const seated = new Set(seats.map((seat) => seat.actorId))
  for (const { id, actorId, onBehalfOfId } of await holdingsNow(step, seats)) {
    if (seated.has(actorId)) continue
    seated.add(actorId)
    await step.tx.seat.update({ where: { id }, data: { holderId: actorId, onBehalfOfId } })
  }
}

/** An ended quest is read as it was written, so what has passed to a member is written down here. */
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
