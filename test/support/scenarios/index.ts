import { delegationScenarios } from './delegations.js'
import { identityScenarios } from './identity.js'
import { questScenarios } from './quests.js'
import { roomScenarios } from './rooms.js'
import { taskScenarios } from './tasks.js'

/**
 * One way to send each mutation successfully, by its name. The suites that hold for every mutation
 * run these, and fail for a mutation that has none. A scenario has three parts:
 *
 * - `needs`: what its caller must have. One of
 *     a scope       the cast's agent sends it for the cast's member
 *     'delegation'  the same, but an active delegation with no scope will do
 *     'member'      a member's own token
 *     'token'       any actor's token
 *     'nothing'     not even a token
 * - `outsider`: the code that refuses the same request from another side. Null where the arguments
 *   name nothing of anyone else's.
 * - `arrange(cast)`: sets up the world, and returns `{ caller, args }`. If `args` has no `id`, it
 *   also returns `otherArgs`, a valid request that differs from it.
 *
 * Scenarios share a cast, so neither `arrange` nor the mutation may change the cast's tokens or its
 * delegation. One that needs to makes an actor of its own.
 */
export const scenarios = {
  ...delegationScenarios,
  ...identityScenarios,
  ...questScenarios,
  ...roomScenarios,
  ...taskScenarios,
}

/** A `member`, their `agent` with every scope, and a `partner`: a free agent to work with. */
export async function makeCast(guild) {
  return { guild, ...(await guild.memberWithAgent()), partner: await guild.freeAgent('Partner') }
}

/** The names of the scenarios whose `needs` is one of these. */
export function needing(...needs) {
  return Object.keys(scenarios).filter((name) => needs.includes(scenarios[name].needs))
}

/** The `{ caller, args }` of each named scenario, all set up with one cast. */
export async function arrangeAll(cast, names) {
  const requests = {}
  for (const name of names) requests[name] = await scenarios[name].arrange(cast)
  return requests
}
