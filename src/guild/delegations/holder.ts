import type { Sql } from '../../platform/database/client.js'
import type { Delegation } from '../../platform/database/models.js'
import type { Context } from '../graphql/context.js'
import type { Holding } from './authorize.js'
import { inStatus } from './status.js'

// When a delegation is revoked or expires, what the agent held passes to the member. That is worked
// out on reading rather than written, so it takes effect at the very moment, and needs no locks.

function keyOf(holding: Holding): string {
  return `${holding.actorId} ${holding.onBehalfOfId}`
}

async function standingByKey(
  sql: Sql,
  keys: string[],
  now: Date,
): Promise<Map<string, Delegation>> {
  const agentIds = keys.map((key) => key.split(' ')[0] ?? '')
  const delegations = await sql.delegation.findMany({
    where: { agentId: { in: agentIds }, ...inStatus(['ACTIVE', 'PAUSED'], now) },
  })
  return new Map(
    delegations.map((each) => [
      keyOf({ actorId: each.agentId, onBehalfOfId: each.memberId }),
      each,
    ]),
  )
}

/** The active or paused delegation behind a holding. */
export async function standingDelegation(
  context: Context,
  holding: Holding,
): Promise<Delegation | undefined> {
  if (!holding.onBehalfOfId) return undefined
  return context.batch('standing delegation', keyOf(holding), (keys) =>
    standingByKey(context.sql, keys, context.guild.clock()),
  )
}

/** Who holds something now, for a resolver. */
export async function holderNow(context: Context, holding: Holding): Promise<string> {
  if (!holding.onBehalfOfId) return holding.actorId
  return (await standingDelegation(context, holding)) ? holding.actorId : holding.onBehalfOfId
}

/** For a list's filter: the cases in which what an actor took has not passed to a member. */
export async function notPassedOn(
  { sql, guild }: Context,
  actorId: string,
): Promise<{ onBehalfOfId: string | null }[]> {
  const standing = await standingByKey(sql, [actorId], guild.clock())
  const memberIds = Array.from(standing.values(), (delegation) => delegation.memberId)
  return [null, ...memberIds].map((onBehalfOfId) => ({ onBehalfOfId }))
}

/** The same holdings as they stand now, for a command. */
export async function holdingsNow<Held extends Holding>(
  { tx, now }: { tx: Sql; now: Date },
  holdings: readonly Held[],
): Promise<Held[]> {
  const delegated = holdings.filter((holding) => holding.onBehalfOfId)
  if (delegated.length === 0) return [...holdings]
  const standing = await standingByKey(tx, delegated.map(keyOf), now)
  return holdings.map((holding) =>
    holding.onBehalfOfId && !standing.has(keyOf(holding))
      ? { ...holding, actorId: holding.onBehalfOfId, onBehalfOfId: null }
      : holding,
  )
}
