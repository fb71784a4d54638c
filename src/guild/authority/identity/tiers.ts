import { enumType } from '../../kernel/graphql/builder.js'
import { TIER_FLOORS } from '../../work/reputation/rules.js'

export const ReputationTier = enumType('ReputationTier', 'A band of scores.', {
  APPRENTICE: 'Where everyone starts.',
  REGULAR: `From ${TIER_FLOORS.REGULAR}.`,
  ELITE: `From ${TIER_FLOORS.ELITE}.`,
  LEGENDARY: `From ${TIER_FLOORS.LEGENDARY}.`,
})
