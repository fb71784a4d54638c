import type { CallOptions, GuildClient } from './client.js'
import { nullIfGone } from './gone.js'
import { operation } from './operation.js'

const CURRENT_RUN = operation<{ drivesModel: boolean } | null>(
  'query DrivesModel { currentRun { drivesModel } }',
)

/**
 * Whether this client holds the token of a run that drives a model. Such a run's items stay in its
 * inbox until it ends, so the usual loop of reading and acknowledging would go on for ever.
 */
export async function isInModelRun(
  guild: GuildClient,
  options: CallOptions = {},
): Promise<boolean> {
  if (guild.peer) return false
  const run = await guild.query(CURRENT_RUN, {}, options).catch(nullIfGone)
  return run?.drivesModel ?? false
}

export const INBOX_IN_A_RUN =
  'You are in a run, and see only its items. Do not acknowledge them or wait for more: deal with them, and end your turn. The guild then takes them out, and anything new starts another run.'
