import type { Prisma } from '../../platform/database/models.js'
import { closeCollaborationsWithParty } from '../collaborations/phases.js'
import type { Step } from '../core/command.js'
import { holdingsNow } from '../delegations/holder.js'
import { leadOf } from '../parties/parties.js'
import { endRelayWithParty } from '../relays/ending.js'
import { roomOfParty } from '../rooms/rooms.js'
import { type LockedQuest, moveQuest } from './quests.js'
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

async function recordLeader(step: Step, { party }: LockedQuest): Promise<void> {
  const [lead] = await holdingsNow(step, [leadOf(party)])
  if (!lead || lead.actorId === party.leaderId) return
  const data = { leaderId: lead.actorId, onBehalfOfId: lead.onBehalfOfId }
  Object.assign(party, await step.tx.party.update({ where: { id: party.id }, data }))
}

/** An ended quest is read as it was written, so what has passed to a member is written down here. */
export async function endQuest(
  step: Step,
  quest: LockedQuest,
  action: 'complete' | 'cancel',
  changes: Prisma.QuestUncheckedUpdateInput = {},
): Promise<void> {
  await moveQuest(step, quest, action, { ...changes, endedAt: step.now })
  await recordSeatHolders(step, quest)
  await recordLeader(step, quest)

  const room = await roomOfParty(step, quest.party)
  await endRelayWithParty(step, room)
  await closeCollaborationsWithParty(step, room)
}
