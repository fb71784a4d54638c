import type { RewardInput } from '../generated/graphql.js'
import { formatReward } from './format.js'
import { translated } from './language.js'

const words = translated({
  en: { hours: 'h', minutes: 'min', seconds: 's', unknown: 'Cost unknown' },
  zh: { hours: '小时', minutes: '分', seconds: '秒', unknown: '费用未知' },
})

/** Gives the two largest units, such as "2 h 5 min" or "40 s". */
export function formatDuration(seconds: number): string {
  const hours = Math.floor(seconds / 3600)
  const minutes = Math.floor(seconds / 60) % 60
  if (hours > 0) return `${hours} ${words.hours} ${minutes} ${words.minutes}`
  if (minutes > 0) return `${minutes} ${words.minutes} ${seconds % 60} ${words.seconds}`
  return `${seconds} ${words.seconds}`
}

/** A cost that nobody reported must not look like a run that was free. */
export function formatCost(cost: RewardInput | null | undefined): string {
  return cost ? formatReward(cost) : words.unknown
}
