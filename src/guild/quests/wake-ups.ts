import type { Holding } from '../delegations/authorize.js'
import type { InboxKind } from '../inbox/kinds.js'
import { type WakingStep, wake } from '../inbox/wake.js'
import type { LockedQuest } from './quests.js'

export async function wakeForQuest(
  step: WakingStep,
  quest: LockedQuest,
  news: { kind: InboxKind; summary: string; to: readonly Holding[] },
): Promise<void> {
  await wake(step, { ...news, questId: quest.id, partyId: quest.partyId })
}
