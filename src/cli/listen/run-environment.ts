import type { ActiveRun } from '../../client/active-run.js'
import type { Environment } from '../profiles/store.js'

/** The variables with which a `guild` command acts under the run, whatever profiles are saved. */
export function runVariables({ id, token, guild }: ActiveRun): Record<string, string> {
  return { GUILD_URL: guild.endpoint, GUILD_TOKEN: token, GUILD_RUN_ID: id }
}

/** The environment of a run's program. The listener's own token is not in it. */
export function runEnvironment(run: ActiveRun, inherited: Environment): Environment {
  return { ...inherited, ...runVariables(run) }
}
