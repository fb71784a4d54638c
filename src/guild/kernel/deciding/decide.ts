import type { SqlStep, Step } from '../step.js'
import { Loaded } from './loaded.js'
import { WorkingCopy } from './working-copy.js'
import { sendWrites } from './writes.js'

/**
 * A rule that still lacks slices after this many runs has a bug: it asks for new ones each time.
 */
const MOST_RUNS = 500

/** The step that a rule gets: the same caller and moment, with a working copy in place of SQL. */
export type Deciding<Outer extends SqlStep> = Omit<Outer, 'tx'> & Step

/**
 * Runs a synchronous rule on a working copy, and sends its writes without waiting for them. A run
 * that wanted slices which were not loaded is thrown away, whatever it returned or threw. They are
 * loaded in one trip, and the rule runs again. So it must change nothing but its step.
 */
export async function decide<Outer extends SqlStep, Result>(
  outer: Outer,
  rule: (step: Deciding<Outer>) => Result,
  loaded = new Loaded(),
): Promise<Result> {
  const { tx, ...circumstances } = outer
  for (let runs = 0; runs < MOST_RUNS; runs++) {
    const forgetRun = outer.commandLog.mark()
    const copy = new WorkingCopy(loaded)
    const step = { ...circumstances, copy, changed: new Set(outer.changed) } as Deciding<Outer>
    try {
      const result = rule(step)
      if (copy.wanted.length === 0) {
        sendWrites(tx, copy.writes)
        outer.now = step.now
        outer.changed.clear()
        for (const id of step.changed) outer.changed.add(id)
        return result
      }
    } catch (error) {
      if (copy.wanted.length === 0) throw error
    }
    forgetRun()
    await loaded.load(copy.wanted, { tx, now: outer.now, unjudgedId: null })
  }
  throw new Error(`A rule was still loading after ${MOST_RUNS} runs.`)
}
