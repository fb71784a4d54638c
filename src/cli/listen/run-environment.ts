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

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i
/** A shorter value may well be an ordinary word, as in API_KEY=none. */
const SHORTEST_SECRET = 12

/** The keys and passwords that a program inherits, and might print. A path to one is no secret. */
export function secretsIn(env: Environment): string[] {
  return Object.entries(env)
    .filter(([name]) => SECRET_NAME.test(name))
    .map(([, value = '']) => value.trim())
    .filter((value) => value.length >= SHORTEST_SECRET && !/^[/~]/.test(value))
}
