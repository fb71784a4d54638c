import type { Prisma } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { ExactDecimal } from '../../kernel/exact-decimal.js'
import type { Reward } from '../../kernel/input.js'
import type { SeatTerms } from './terms.js'

// These functions put rewards and deadlines into words that follow the name of a seat or a quest.
// The words always say whose an amount is.

export function amountInWords({ amount, currency }: Reward): string {
  return `${amount} ${currency}`
}

export function questRewardInWords(reward: Reward | null | undefined): string {
  return reward ? ` for ${amountInWords(reward)} (the whole quest's reward)` : ''
}

function rewardInWords({ reward, sharedReward }: SeatTerms): string {
  if (reward) return ` for ${amountInWords(reward)} (the seat's reward)`
  if (!sharedReward) return ''
  return ` for a share of ${amountInWords(sharedReward)} (the whole quest's reward, for ${sharedReward.seats} seats)`
}

export function termsInWords(terms: SeatTerms): string {
  const due = terms.deadline ? `, due ${terms.deadline.toISOString()}` : ''
  return `${rewardInWords(terms)}${due}`
}

/**
 * Also says that there is no reward, because the reader may remember an earlier one and agree on
 * these words alone.
 */
export function termsInFull(terms: SeatTerms, trustRequirements: readonly string[]): string {
  const unpaid = terms.reward || terms.sharedReward ? '' : ' with no reward'
  const asks = trustRequirements.length > 0 ? ", under the quest's trust requirements" : ''
  return `${unpaid}${termsInWords(terms)}${asks}`
}

/**
 * Returns a sentence for an approval that adds up the seats' rewards. It is empty for fewer than
 * two.
 */
export function totalInWords(seatRewards: readonly (Reward | null | undefined)[]): string {
  const rewards = seatRewards.flatMap((reward) => reward ?? [])
  if (rewards.length < 2) return ''
  const totals = new Map<string, Prisma.Decimal>()
  for (const { amount, currency } of rewards) {
    totals.set(currency, ExactDecimal.add(totals.get(currency) ?? 0, amount))
  }
  const sums = Array.from(totals, ([currency, total]) => `${total.toFixed()} ${currency}`)
  return `. The seats' rewards come to ${listInWords(sums)} in all`
}
