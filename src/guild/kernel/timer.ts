import { z } from 'zod'
import { scheduleJob } from '../../platform/jobs.js'
import { openCommand } from './command.js'
import { decide } from './deciding/decide.js'
import { Refusal } from './refusal.js'
import type { SqlStep, Step } from './step.js'

export type SetTimer = (step: Step, id: string, runAt: Date) => void
export type SetSqlTimer = (step: Pick<SqlStep, 'tx'>, id: string, runAt: Date) => Promise<void>

/** Does for a rare command what `timer` does. */
export function sqlTimer(
  name: string,
  fire: (step: SqlStep, id: string) => Promise<boolean>,
): SetSqlTimer {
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

/**
 * Declares a command that the guild sends itself at a set time, and returns the function that sets
 * it for an object. `fire` checks that it is still due, and returns false if there was nothing to do.
 */
export function timer(name: string, fire: (step: Step, id: string) => boolean): SetTimer {
  const set = sqlTimer(name, (outer, id) => decide(outer, (step) => fire(step, id)))
  return ({ copy }, id, runAt) => copy.onCommit((tx) => set({ tx }, id, runAt))
}
