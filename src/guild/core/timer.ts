import { z } from 'zod'
import { type JobHandlers, scheduleJob } from '../../platform/jobs.js'
import { commands, openCommand, type Step } from './command.js'
import type { Guild } from './guild.js'
import { execute } from './pipeline.js'
import { Refusal } from './refusal.js'

export type SetTimer = (step: Step, id: string, runAt: Date) => Promise<void>

/**
 * Declares a command that the guild sends itself at a set time, and returns the function that sets
 * it for an object. `fire` checks that it is still due, and returns false if there was nothing to do.
 */
export function timer(name: string, fire: (step: Step, id: string) => Promise<boolean>): SetTimer {
  openCommand({
    name,
    by: 'timer',
    input: z.object({ id: z.uuid() }),
    async run(step, { id }) {
      // Refusing keeps a timer that did nothing out of the audit trail.
      if (!(await fire(step, id))) throw new Refusal('STALE', 'The timer is no longer due.')
      return {}
    },
  })
  return ({ tx }, id, runAt) => scheduleJob(tx, { name, payload: { id }, runAt })
}

export function timerHandlers(guild: Guild): JobHandlers {
  const handlers: JobHandlers = {}
  for (const command of commands.values()) {
    if (command.by !== 'timer') continue
    handlers[command.name] = async (args) => {
      await execute(guild, command, { session: null, admission: 'invite', args })
    }
  }
  return handlers
}
