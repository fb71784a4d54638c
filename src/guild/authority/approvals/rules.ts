import type { Approval, Delegation } from '../../../platform/database/models.js'
import type { Terms } from '../../kernel/command.js'
import { ExactDecimal } from '../../kernel/exact-decimal.js'

function isOverRewardLimit(delegation: Delegation, terms: Terms): boolean {
  const { maxRewardAmount: most, maxRewardCurrency } = delegation
  if (!most) return false
  return (terms.rewards ?? []).some((group) => {
    const rewards = group.flatMap((reward) => reward ?? [])
    if (rewards.some(({ currency }) => currency !== maxRewardCurrency)) return true
    return ExactDecimal.sum(0, ...rewards.map(({ amount }) => amount)).greaterThan(most)
  })
}

/** Why a member is asked: as a cause with its figures for clients, and as a sentence for the agent. */
export type Grounds = Pick<Approval, 'cause' | 'reason'> &
  Partial<Pick<Approval, 'maxRewardAmount' | 'maxRewardCurrency' | 'actsPerDay' | 'agentsReason'>>

/** Why an act must wait for the member, or null if it need not. `actsToday` includes this one. */
export function reasonToAsk(
  delegation: Delegation,
  terms: Terms,
  actsToday: number,
): Grounds | null {
  const { autonomy, actsPerDay, maxRewardAmount, maxRewardCurrency } = delegation
  if (isOverRewardLimit(delegation, terms)) {
    const reason = `The reward is over the delegation's limit of ${maxRewardAmount?.toFixed()} ${maxRewardCurrency}.`
    return { cause: 'OVER_REWARD_LIMIT', reason, maxRewardAmount, maxRewardCurrency }
  }
  if (actsPerDay !== null && actsToday > actsPerDay) {
    const reason = `The delegation's limit of acts a day (${actsPerDay}) has been reached.`
    return { cause: 'OVER_DAILY_LIMIT', reason, actsPerDay }
  }
  if (autonomy === 'SUPERVISED') {
    return { cause: 'SUPERVISED', reason: 'The delegation is SUPERVISED.' }
  }
  if (autonomy === 'DELEGATED' && terms.weight === 'final') {
    const reason = 'Under DELEGATED autonomy, completing a quest takes approval.'
    return { cause: 'FINAL_ACT', reason }
  }
  return null
}
