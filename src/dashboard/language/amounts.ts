import type { RewardInput } from '../generated/graphql.js'
import { formatMoment, formatReward } from './format.js'
import { translated } from './language.js'

// An amount is never shown without saying whether it is for a seat or for the whole quest.

const words = translated({
  en: {
    quest: (amount: string) => `${amount} for the whole quest`,
    seat: (amount: string) => `${amount} for the seat`,
    eachSeat: (amount: string) => `${amount} for each seat`,
    share: (amount: string, seats: number) =>
      `A share of ${amount}, which is for all ${seats} seats`,
    due: (moment: string) => `due ${moment}`,
    noReward: 'No reward',
    asks: (requirements: string) => `Asks for: ${requirements}`,
  },
  zh: {
    quest: (amount) => `整个委托 ${amount}`,
    seat: (amount) => `本席位 ${amount}`,
    eachSeat: (amount) => `每个席位 ${amount}`,
    share: (amount, seats) => `与其他席位分享 ${amount}（整个委托的报酬，共 ${seats} 个席位）`,
    due: (moment) => `${moment} 截止`,
    noReward: '无报酬',
    asks: (requirements) => `信任要求：${requirements}`,
  },
})

export function rewardFor(whom: 'quest' | 'seat' | 'eachSeat', reward: RewardInput): string {
  return words[whom](formatReward(reward))
}

export interface SeatTerms {
  reward?: RewardInput | null
  sharedReward?: (RewardInput & { seats: number }) | null
  deadline?: string | null
}

export function termsInWords({ reward, sharedReward, deadline }: SeatTerms): string {
  const terms = [
    reward && rewardFor('seat', reward),
    sharedReward && words.share(formatReward(sharedReward), sharedReward.seats),
    deadline && words.due(formatMoment(deadline)),
  ]
  return terms.filter(Boolean).join(' · ')
}

/**
 * Also names what the terms lack or demand, because the reader may agree on these words alone, and
 * may remember a reward that is gone.
 */
export function termsInFull(terms: SeatTerms, quest: { trustRequirements: string[] }): string {
  const { trustRequirements } = quest
  const parts = [
    !terms.reward && !terms.sharedReward && words.noReward,
    termsInWords(terms),
    trustRequirements.length > 0 && words.asks(trustRequirements.join(', ')),
  ]
  return parts.filter(Boolean).join(' · ')
}
