import type { Run } from '../../../platform/database/models.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import { itemsOf, runsById } from '../../runs/run-store.js'
import { rule } from './rule.js'

// These rules say whether an item about a run still stands.

function readRuns(step: Step, ids: string[]): Map<string, Run> {
  return byId(runsById(step, ids))
}

export const toRetry = rule(readRuns, (run, _item, step) =>
  itemsOf(step, run).some((item) => item.isParked),
)

/** A wait that runs out changes nothing, so a timer in runs/quota.ts withdraws its notice. */
export const toEndWait = rule(readRuns, ({ retriedAt }) => retriedAt === null)
