import { Prisma } from '../../../platform/database/models.js'
import type { SqlStep } from '../../kernel/step.js'
import { withdrawRule } from '../../runs/permissions/rules.js'
import type { Written } from './place.js'
import { failRedactedRequest } from './refresh.js'

const { sql } = Prisma

/** What is left of it is no longer what was asked, so it can neither be allowed nor become a rule. */
async function retireRequest(step: SqlStep, id: string): Promise<void> {
  await step.tx.permissionRequest.update({ where: { id }, data: { isExact: false } })
  await failRedactedRequest(step, id)
}

/** What agents asked to do on their keepers' machines. A WAKE holds nobody's own words. */
export function writtenInRequests(where: Prisma.Sql): Written {
  const keeper = sql`(SELECT member_id FROM approvals WHERE id = stored.id)`
  return {
    table: 'permission_requests',
    columns: ['title', 'targets', 'directory', 'detail'],
    where: sql`${where} AND stored.kind <> 'WAKE'`,
    authors: sql`${keeper}, (SELECT agent_id FROM approvals WHERE id = stored.id)`,
    writtenFor: keeper,
    readers: 'few',
    refresh: retireRequest,
  }
}

/** The standing rules of an agent, or those that a member has set. One that is changed is withdrawn. */
export function writtenInRules(actorId: string): Written {
  return {
    table: 'permission_rules',
    columns: ['pattern', 'directory'],
    where: sql`${actorId}::uuid IN (stored.agent_id, stored.created_by_id) AND stored.kind <> 'WAKE'`,
    authors: sql`stored.created_by_id`,
    readers: 'few',
    refresh: withdrawRule,
  }
}
