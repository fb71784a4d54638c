import { Prisma } from '../../platform/database/models.js'
import type { Written } from './place.js'
import { failRedactedRequest } from './refresh.js'

/**
 * What was written in some approvals. An agent's sponsor has no part in what it asks of another member,
 * so the agent counts as an author only where it is `agentId`, who is erasing.
 */
export function writtenInApprovals(where: Prisma.Sql, agentId: string): Written[] {
  const member = Prisma.sql`(SELECT member_id FROM delegations WHERE id = stored.delegation_id)`
  const agent = Prisma.sql`(
    SELECT agent_id FROM delegations WHERE id = stored.delegation_id AND agent_id = ${agentId}::uuid)`
  const approvals = { table: 'approvals', where, readers: 'few' } as const
  const asked = {
    ...approvals,
    authors: Prisma.sql`${member}, ${agent}`,
    refresh: failRedactedRequest,
  }
  return [
    { ...asked, columns: ['arguments'], isQuoted: true },
    // Any other reason is in the guild's own words.
    { ...asked, columns: ['reason'], where: Prisma.sql`${where} AND stored.kind = 'SCOPES'` },
    { ...approvals, columns: ['note'], authors: member },
  ]
}
