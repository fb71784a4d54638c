import { z } from 'zod'
import { scheduleJob } from '../../platform/jobs.js'
import { openCommand, type Step } from './command.js'
import { Refusal } from './refusal.js'

export type SetTimer = (step: Pick<Step, 'tx'>, id: string, runAt: Date) => Promise<void>

/**
 * Declares a command that the guild sends itself at a set time, and returns the function that sets
 * it for an object. `fire` checks that it is still due, and returns false if there was nothing to do.
 */
export function timer(name: string, fire: (step: Step, id: string) => Promise<boolean>): SetTimer {
  openCommand({
    name,
    by: 'guild',
    input: z.object({ id: z.uuid() }),
    async run(step, { id }) {
      // Refusing keeps a timer that did nothing out of the audit trail.
      if (!(await fire(step, id))) throw new Refusal('STALE', 'The timer is no longer due.')
      return {}
    },
  })
  return ({ tx }, id, runAt) => scheduleJob(tx, { name, payload: { id }, runAt })
}

export const sqlTimer = timer
