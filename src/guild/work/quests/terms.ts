import type { Quest, Seat } from '../../../platform/database/models.js'
import type { Changes } from '../../kernel/deciding/row-values.js'
import { toReward } from '../../kernel/graphql/reward.js'
import type { Reward } from '../../kernel/input.js'

/** A whole quest's reward, and the number of seats that it is for. */
export type SharedReward = Reward & { seats: number }

/** At most one of the two rewards is set. */
export interface SeatTerms {
  reward: Reward | null
  sharedReward: SharedReward | null
  deadline: Date | null
}

/** What a quest, or an earlier version of it, promises to all of its seats. */
export type Promised = Pick<Quest, 'rewardAmount' | 'rewardCurrency' | 'deadline'>

export function questReward({ rewardAmount, rewardCurrency }: Promised): Reward | null {
  return toReward(rewardAmount, rewardCurrency)
}

/**
 * Returns a seat's own reward: the negotiated one if there is one, and otherwise the listed one.
 */
export function ownReward(seat: Seat): Reward | null {
  return (
    toReward(seat.agreedAmount, seat.agreedCurrency) ??
    toReward(seat.rewardAmount, seat.rewardCurrency)
  )
}

export function seatsInUse(seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => !seat.closed)
}

/**
 * A reward that is meant for several seats counts as shared, and not as the reward of any one seat.
 */
export function rewardAmong(seats: number, reward: Reward | null): Omit<SeatTerms, 'deadline'> {
  if (reward && seats > 1) return { reward: null, sharedReward: { ...reward, seats } }
  return { reward, sharedReward: null }
}

/**
 * Returns the terms that hold for a seat. An OPEN quest has no seat yet, so the quest's own terms
 * hold.
 */
export function seatTerms(
  quest: Promised & { seats: readonly Seat[] },
  seat: Seat | undefined,
): SeatTerms {
  const own = seat && ownReward(seat)
  const inUse = seatsInUse(quest.seats)
  return {
    ...(own ? rewardAmong(1, own) : rewardAmong(inUse.length, questReward(quest))),
    deadline: seat?.agreedDeadline ?? quest.deadline,
  }
}

/**
 * Returns the earliest deadline of any seat. The quest's own deadline does not count once every
 * seat has negotiated another.
 */
export function dueAt(quest: Promised, seats: readonly Seat[]): Date | null {
  const inUse = seatsInUse(seats)
  if (inUse.length === 0) return quest.deadline
  const deadlines = inUse.flatMap((seat) => seat.agreedDeadline ?? quest.deadline ?? [])
  return deadlines.toSorted((one, other) => one.getTime() - other.getTime())[0] ?? null
}

export function agreedColumns({
  reward,
  deadline,
}: Pick<SeatTerms, 'reward' | 'deadline'>): Pick<
  Changes<'Seat'>,
  'agreedAmount' | 'agreedCurrency' | 'agreedDeadline'
> {
  return {
    agreedAmount: reward?.amount ?? null,
    agreedCurrency: reward?.currency ?? null,
    agreedDeadline: deadline,
  }
}
