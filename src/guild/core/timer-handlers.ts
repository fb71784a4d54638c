import type { JobHandlers } from '../../platform/jobs.js'
import { commands } from './command.js'
import type { Guild } from './guild.js'
import { execute } from './pipeline.js'

/** A job runs the guild's own command of the same name. */
export function timerHandlers(guild: Guild): JobHandlers {
  const handlers: JobHandlers = {}
  for (const command of commands.values()) {
    if (command.by !== 'guild') continue
    handlers[command.name] = async (args) => {
      // All timers share a few workers, so one that meets a lock goes back into the queue at once.
      await execute(guild, command, { session: null, admission: 'invite', args, patience: 0 })
    }
  }
  return handlers
}
