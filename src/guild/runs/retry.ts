import { z } from 'zod'
import type { InboxItem, Run } from '../../platform/database/models.js'
import { runSql } from '../../platform/database/statements.js'
import { at } from '../authority/identity/actors.js'
import { command } from '../kernel/command.js'
import { Refusal } from '../kernel/refusal.js'
import type { Act } from '../kernel/step.js'
import { lockRunTo, rightToRetry } from './access.js'
import { itemsOf } from './run-store.js'
import { announceRun, returnsRun, runReference } from './runs.js'
import { ordersOf } from './tasks.js'

export function awaitsRetry(item: InboxItem): boolean {
  return item.isParked && item.acknowledgedAt === null
}

export function isPausing({ retryAt }: Run, now: Date): boolean {
  return retryAt !== null && retryAt > now
}

/** Whether people were told that it left a task untouched, and nobody has had it tried again. */
export function hasDroppedOrders({ cause, toldIds, retriedAt }: Run): boolean {
  return cause === 'UNTOUCHED' && toldIds.length > 0 && retriedAt === null
}

function stillUntouchedOrders(act: Act, run: Run): InboxItem[] {
  return ordersOf(act, run).untouched.filter((item) => item.acknowledgedAt !== null)
}

/** Several runs can meet a quota error at once, and the wait after each must end. */
function endQuotaWaits({ copy, now }: Act, { agentId }: Run): void {
  copy.onCommit(
    (tx) => runSql(tx)`/* endQuotaWaits */
      UPDATE runs SET retry_at = NULL
      WHERE agent_id = ${agentId}::uuid AND cause = 'QUOTA' AND retry_at > ${now}`,
  )
}

command({
  name: 'runRetry',
  description:
    "Lets the agent try again what a run has parked, or ends the wait after its failure. For the agent's owner or sponsor, the member that it worked for, and whoever was told of the failure.",
  by: 'actor',
  changesRights: false,
  input: z.object({ id: runReference }),
  subject: (step, { id }) => lockRunTo('retry', step, id),
  right: rightToRetry,
  decide(act, _input, { run }) {
    const { copy, now, caller, commandLog } = act
    const parked = itemsOf(act, run).filter(awaitsRetry)
    const dropped = hasDroppedOrders(run) ? stillUntouchedOrders(act, run) : []
    if (parked.length + dropped.length === 0 && !isPausing(run, now)) {
      const message = 'Nothing of this run waits for a retry. To wake the agent, write to it.'
      throw new Refusal('INVALID_TRANSITION', message)
    }
    const waiting = itemsOf(act, run).filter((item) => item.acknowledgedAt === null)
    const afresh = { acknowledgedAt: null, isParked: false, failedRuns: 0, retryAt: null }
    for (const item of [...waiting, ...dropped]) copy.update('InboxItem', item, afresh)
    if (run.cause === 'QUOTA') endQuotaWaits(act, run)
    copy.update('Run', run, { retryAt: null, retriedAt: now })
    act.changed.add(run.id)
    commandLog.woke.add(run.agentId)
    announceRun(act, run, 'RUN_RETRIED', (agent) => `${at(caller)} let ${agent} try a run again.`)
    return { run: run.id }
  },
  payload: returnsRun,
})
