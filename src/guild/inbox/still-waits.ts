import { Prisma } from '../../platform/database/models.js'

/**
 * Says `acknowledged_at IS NULL` of items that a statement finds by their ids. Written plainly, it
 * would let the planner scan an index of all that waits instead, which looks cheaper while few items
 * do. A prepared statement would keep that plan as more of them pile up.
 */
export const SQL_STILL_WAITS = Prisma.raw('num_nulls(acknowledged_at) = 1')
