import { type WakeUp, wake } from '../../inbox/wake.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedQuest } from './quests.js'

export function wakeForQuest(
  step: WakingStep,
  quest: LockedQuest,
  news: Pick<WakeUp, 'kind' | 'summary' | 'to' | 'cause'>,
): void {
  wake(step, { ...news, questId: quest.id, partyId: quest.partyId })
}
