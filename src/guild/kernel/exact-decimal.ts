import { Prisma } from '../../platform/database/models.js'

/** Decimal keeps 20 significant digits unless told otherwise, and a reward or a cost may have 26. */
export const ExactDecimal = Prisma.Decimal.clone({ precision: 60 })
