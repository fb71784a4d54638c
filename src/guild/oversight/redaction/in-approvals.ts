import { Prisma } from '../../../platform/database/models.js'
import type { Written } from './place.js'
import { failRedactedRequest } from './refresh.js'

/** What was written in some approvals. */
export function writtenInApprovals(where: Prisma.Sql): Written[] {
  const member = Prisma.sql`stored.member_id`
  const approvals = { table: 'approvals', where, readers: 'few', writtenFor: member } as const
  const asked = {
    ...approvals,
    authors: Prisma.sql`${member}, stored.requester_id`,
    refresh: failRedactedRequest,
  }
  return [
    { ...asked, columns: ['arguments'], isQuoted: true },
    // Any other reason is in the guild's own words.
    {
      ...asked,
      columns: ['reason', 'agents_reason'],
      where: Prisma.sql`${where} AND stored.kind = 'SCOPES'`,
    },
    { ...approvals, columns: ['note'], authors: member },
  ]
}
