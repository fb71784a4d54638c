import type { Sql } from '../../../platform/database/client.js'
import type { SqlTime } from '../../../platform/database/composed-reads.js'
import { type Delegation, Prisma } from '../../../platform/database/models.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Holding } from '../../kernel/rights.js'
import { sqlStands } from './standing.js'

// When a delegation is revoked or expires, what the agent held passes to the member. That is worked
// out on reading rather than written, so it takes effect at the very moment, and needs no locks.

function keyOf(holding: Holding): string {
  return `${holding.actorId} ${holding.onBehalfOfId}`
}

export type StandingDelegation = Pick<Delegation, 'agentId' | 'memberId' | 'autonomy'>

function byKey(delegations: readonly StandingDelegation[]): Map<string, StandingDelegation> {
  return new Map(
    delegations.map((each) => [
      keyOf({ actorId: each.agentId, onBehalfOfId: each.memberId }),
      each,
    ]),
  )
}

async function standingByKey(
  sql: Sql,
  keys: string[],
  now: Date,
): Promise<Map<string, StandingDelegation>> {
  const agentIds = keys.map((key) => key.split(' ')[0] ?? '')
  return byKey(
    await querySql<StandingDelegation[]>(sql)`/* standingDelegations */
      SELECT agent_id AS "agentId", member_id AS "memberId", autonomy FROM delegations
      WHERE agent_id = ${anyId(agentIds)} AND ${sqlStands('delegations', now)}`,
  )
}

function holderIf(stands: boolean, { actorId, onBehalfOfId }: Holding): string {
  return stands || !onBehalfOfId ? actorId : onBehalfOfId
}

/** The autonomy of the delegation behind a row's holding, or null if none stands. */
export type Standing = Delegation['autonomy'] | null

/** A `Standing`, for a list's statement. `holder` is the row's column that names who holds it. */
export function sqlStanding(alias: string, holder: string, now: SqlTime): Prisma.Sql {
  const row = Prisma.raw(alias)
  return Prisma.sql`CASE WHEN ${row}.on_behalf_of_id IS NOT NULL THEN (
    SELECT autonomy FROM delegations WHERE agent_id = ${row}.${Prisma.raw(holder)}
      AND member_id = ${row}.on_behalf_of_id AND ${sqlStands('delegations', now)}) END`
}

/** `holderNow`, for a list's statement. */
export function sqlHolderNow(alias: string, holder: string, now: SqlTime): Prisma.Sql {
  const [actorId, memberId] = [holder, 'on_behalf_of_id'].map((column) =>
    Prisma.raw(`${alias}.${column}`),
  )
  return Prisma.sql`CASE WHEN ${sqlStanding(alias, holder, now)} IS NOT NULL THEN ${actorId}
    ELSE coalesce(${memberId}, ${actorId}) END`
}

/** Spares `holderNow` its read, for a holding whose `Standing` came with its row. */
export function primeStanding(context: Context, holding: Holding, autonomy: Standing): void {
  const { actorId: agentId, onBehalfOfId: memberId } = holding
  const delegation = autonomy ? { agentId, memberId, autonomy } : undefined
  context.prime('standing delegation', keyOf(holding), delegation)
}

/** The active or paused delegation behind a holding. */
export async function standingDelegation(
  context: Context,
  holding: Holding,
): Promise<StandingDelegation | undefined> {
  if (!holding.onBehalfOfId) return undefined
  return context.batch('standing delegation', keyOf(holding), (keys) =>
    standingByKey(context.sql, keys, context.guild.clock()),
  )
}

/** Who holds something now, for a resolver. */
export async function holderNow(context: Context, holding: Holding): Promise<string> {
  return holderIf((await standingDelegation(context, holding)) !== undefined, holding)
}

/**
 * Filter conditions for the rows that an actor still holds itself: those that it took in person, or
 * under a delegation that stands.
 */
export async function notPassedOn(
  { sql, guild }: Context,
  actorId: string,
): Promise<{ onBehalfOfId: string | null }[]> {
  const standing = await standingByKey(sql, [actorId], guild.clock())
  const memberIds = Array.from(standing.values(), (delegation) => delegation.memberId)
  return [null, ...memberIds].map((onBehalfOfId) => ({ onBehalfOfId }))
}
