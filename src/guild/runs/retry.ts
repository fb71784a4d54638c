import { z } from 'zod'
import { at } from '../authority/identity/actors.js'
import { command } from '../kernel/command.js'
import { Refusal } from '../kernel/refusal.js'
import { lockRunTo, rightToRetry } from './access.js'
import { endQuotaWaits } from './quota.js'
import { itemsOf } from './run-store.js'
import { announceRun, isPausing, returnsRun, runReference } from './runs.js'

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
    const waiting = itemsOf(act, run).filter((item) => item.isParked || !item.acknowledgedAt)
    if (!waiting.some((item) => item.isParked) && !isPausing(run, now)) {
      const message = 'Nothing of this run waits for a retry. To wake the agent, write to it.'
      throw new Refusal('INVALID_TRANSITION', message)
    }
    const afresh = { acknowledgedAt: null, isParked: false, failedRuns: 0, retryAt: null }
    for (const item of waiting) copy.update('InboxItem', item, afresh)
    if (run.cause === 'QUOTA') endQuotaWaits(act, run.agentId)
    copy.update('Run', run, { retryAt: null, retriedAt: now })
    act.changed.add(run.id)
    commandLog.woke.add(run.agentId)
    announceRun(act, run, 'RUN_RETRIED', (agent) => `${at(caller)} let ${agent} try a run again.`)
    return { run: run.id }
  },
  payload: returnsRun,
})
