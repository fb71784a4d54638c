// Whoever puts an item in an agent's inbox for a member shares that inbox's lock, and the end of the
// delegation takes it exclusively. Otherwise that would miss an item which is not committed yet, and
// neither the agent nor the member would see it.

import { lockShared } from '../../platform/database/locks.js'
import { Prisma } from '../../platform/database/models.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import { type Standing, sqlOpen, stands } from '../authority/delegations/standing.js'
import { batchedSlice } from '../kernel/deciding/slices.js'
import type { Holding } from '../kernel/rights.js'
import { inPerson } from '../kernel/rights.js'
import type { Step } from '../kernel/step.js'

export function inboxLockName(agentId: string, memberId: string): string {
  return `inbox of ${agentId} for ${memberId}`
}

const ENDLESS: Standing = { status: 'ACTIVE', expiresAt: null }

/** Gives, under the inbox's lock, the delegation that is open. A key is the agent's id and the member's. */
const inboxSlice = batchedSlice<Standing>(
  'inbox lock',
  async ({ tx }, keys) => {
    const pairs = keys.toSorted().map((key) => key.split(' ') as [string, string])
    for (const pair of pairs) sendAhead(tx, lockShared(tx, inboxLockName(...pair)))
    const open = await querySql<(Standing & { key: string })[]>(tx)`/* readOpenPairs */
      SELECT agent_id || ' ' || member_id AS key, status, expires_at AS "expiresAt" FROM delegations
      WHERE agent_id = ${anyId(pairs.map(([agentId]) => agentId))} AND ${Prisma.raw(sqlOpen('delegations'))}`
    return new Map(open.map((each) => [each.key, each]))
  },
  { locks: 'inbox' },
)

/**
 * Keeps an agent's items from passing to its member until the commit, and returns whose inbox takes
 * them now. That is the member's if the delegation has ended.
 */
export function lockInboxOf({ copy, now }: Step, { actorId, onBehalfOfId }: Holding): Holding {
  if (!onBehalfOfId) return inPerson(actorId)
  const open = copy.readOrAssume(inboxSlice(`${actorId} ${onBehalfOfId}`), ENDLESS)
  return open && stands(open, now) ? { actorId, onBehalfOfId } : inPerson(onBehalfOfId)
}
