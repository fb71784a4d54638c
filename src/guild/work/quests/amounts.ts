import { Prisma } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import type { Reward } from '../../kernel/input.js'
import type { SeatTerms } from './terms.js'

// Each of these says whose an amount is. They read on from the name of a seat or a quest.

/** Decimal keeps 20 significant digits unless told otherwise, and an amount may have 26. */
export const Exact = Prisma.Decimal.clone({ precision: 40 })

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

/** For someone who may agree on these words alone, and may remember a reward that is gone. */
export function termsInFull(terms: SeatTerms, trustRequirements: readonly string[]): string {
  const unpaid = terms.reward || terms.sharedReward ? '' : ' with no reward'
  const asks = trustRequirements.length > 0 ? ", under the quest's trust requirements" : ''
  return `${unpaid}${termsInWords(terms)}${asks}`
}

/** A further sentence for an approval, where there is something to add up. */
export function totalInWords(seatRewards: readonly (Reward | null | undefined)[]): string {
  const rewards = seatRewards.flatMap((reward) => reward ?? [])
  if (rewards.length < 2) return ''
  const totals = new Map<string, Prisma.Decimal>()
  for (const { amount, currency } of rewards) {
    totals.set(currency, Exact.add(totals.get(currency) ?? 0, amount))
  }
  const sums = Array.from(totals, ([currency, total]) => `${total.toFixed()} ${currency}`)
  return `. The seats' rewards come to ${listInWords(sums)} in all`
}
