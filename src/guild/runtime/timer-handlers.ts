import { JOB_PATIENCE, type JobHandlers } from '../../platform/jobs.js'
import { commands } from '../kernel/command.js'
import type { Guild } from '../kernel/guild.js'

/** A job runs the guild's own command of the same name. */
export function timerHandlers(guild: Guild): JobHandlers {
  const handlers: JobHandlers = {}
  for (const command of commands.values()) {
    if (command.by !== 'guild') continue
    handlers[command.name] = async (args) => {
      await guild.execute(command, { args, patience: JOB_PATIENCE })
    }
  }
  return handlers
}
