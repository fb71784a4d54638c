import { enumType } from '../../kernel/graphql/builder.js'

export const TIER_FLOORS = { APPRENTICE: 0, REGULAR: 100, ELITE: 500, LEGENDARY: 2000 } as const
export type Tier = keyof typeof TIER_FLOORS

export function tierOf(score: number): Tier {
  const tiers = Object.keys(TIER_FLOORS) as Tier[]
  return tiers.findLast((tier) => score >= TIER_FLOORS[tier]) ?? 'APPRENTICE'
}

export function tiersUpTo(highest: Tier): Tier[] {
  const tiers = Object.keys(TIER_FLOORS) as Tier[]
  return tiers.filter((tier) => TIER_FLOORS[tier] <= TIER_FLOORS[highest])
}

export const ReputationTier = enumType('ReputationTier', 'A band of scores.', {
  APPRENTICE: 'Where everyone starts.',
  REGULAR: `From ${TIER_FLOORS.REGULAR}.`,
  ELITE: `From ${TIER_FLOORS.ELITE}.`,
  LEGENDARY: `From ${TIER_FLOORS.LEGENDARY}.`,
})
