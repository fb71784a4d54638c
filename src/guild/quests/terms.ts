import type { Prisma, Quest, Seat } from '../../platform/database/models.js'
import type { Reward } from '../core/input.js'
import { toReward } from '../graphql/reward.js'

export interface SeatTerms {
  reward: Reward | null
  deadline: Date | null
}

/** What a seat earns apart from the quest's reward: as negotiated, or else as listed. */
export function ownReward(seat: Seat): Reward | null {
  return (
    toReward(seat.agreedAmount, seat.agreedCurrency) ??
    toReward(seat.rewardAmount, seat.rewardCurrency)
  )
}

/** The terms that hold for a seat. An OPEN quest has none yet, and its own terms hold. */
export function seatTerms(quest: Quest, seat: Seat | undefined): SeatTerms {
  return {
    reward: (seat && ownReward(seat)) ?? toReward(quest.rewardAmount, quest.rewardCurrency),
    deadline: seat?.agreedDeadline ?? quest.deadline,
  }
}

/** What an offer starts from. The reward of a quest with several seats is no one seat's to keep. */
export function negotiableTerms(
  quest: Quest & { seats: readonly Seat[] },
  seat: Seat | undefined,
): SeatTerms {
  const terms = seatTerms(quest, seat)
  return seat && quest.seats.length > 1 ? { ...terms, reward: ownReward(seat) } : terms
}

export function agreedColumns({
  reward,
  deadline,
}: SeatTerms): Pick<
  Prisma.SeatUncheckedUpdateInput,
  'agreedAmount' | 'agreedCurrency' | 'agreedDeadline'
> {
  return {
    agreedAmount: reward?.amount ?? null,
    agreedCurrency: reward?.currency ?? null,
    agreedDeadline: deadline,
  }
}
