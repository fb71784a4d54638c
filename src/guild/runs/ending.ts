import type { InboxItem, Run, RunEndCause, RunStatus } from '../../platform/database/models.js'
import { runSql } from '../../platform/database/statements.js'
import { actorSlice } from '../authority/identity/actor-store.js'
import { isRunLive } from '../authority/identity/run-tokens.js'
import type { Step } from '../kernel/step.js'
import type { SetTimer } from '../kernel/timer.js'
import { timer } from '../kernel/timer.js'
import { warnOfSpending } from './budgets/limits.js'
import { fateOfItem, RUN_END_CAUSES, statusAfter } from './causes.js'
import { tellOfGivingUp } from './notices.js'
import { failRequestsOfRun } from './permissions/end-with-run.js'
import { tellOfQuota } from './quota.js'
import { itemsOf, lockRun, peekAtRun } from './run-store.js'
import { aboutRun, announceRun, hasFallenSilent, runIsOver } from './runs.js'

export interface Ending {
  /** Null for a success. */
  cause: RunEndCause | null
  reason?: string
  /** Before this time the run's items are not tried again. */
  retryAt?: Date
}

function giveItemsBack(step: Step, run: Run, cause: RunEndCause): InboxItem[] {
  const waiting = itemsOf(step, run).filter((item) => item.acknowledgedAt === null)
  // A quota error holds back all of the agent's items, which `obstacleToStart` sees to.
  const retryAt = cause === 'QUOTA' ? null : run.retryAt
  for (const item of waiting) {
    step.copy.update('InboxItem', item, { ...fateOfItem(item, cause), retryAt })
  }
  return waiting
}

function endWorkersOf({ copy, now }: Step, run: Run): void {
  // Their tokens end with the run anyway. This frees their names.
  copy.onCommit(
    (tx) => runSql(tx)`/* endWorkersOfRun */
      UPDATE workers SET ended_at = ${now}
      WHERE root_id = ${run.agentId}::uuid AND expires_at > ${now}
        AND run_id = ${run.id}::uuid AND ended_at IS NULL`,
  )
}

const VERBS: Record<RunStatus, string> = {
  RUNNING: 'goes on',
  SUCCEEDED: 'succeeded',
  FAILED: 'failed',
  STOPPED: 'was stopped',
  LOST: 'was lost',
}

/** Ends a run and its token, and gives back the items that still wait. The agent's runs must be locked. */
export function endRun(step: Step, run: Run, { cause, reason, retryAt }: Ending): void {
  const { copy, now, commandLog } = step
  copy.want(actorSlice(run.agentId))
  const status = statusAfter(cause)
  const endedAt = status === 'LOST' ? run.reportedAt : now
  copy.update('Run', run, { status, cause, reason, retryAt, endedAt })
  endWorkersOf(step, run)
  failRequestsOfRun(step, run)
  const returned = cause ? giveItemsBack(step, run, cause) : []
  // What it had claimed comes back into the agent's sight.
  commandLog.woke.add(run.agentId)

  const why = cause ? ` ${RUN_END_CAUSES[cause]}` : ''
  announceRun(step, run, 'RUN_ENDED', (agent) => `A run of ${agent} ${VERBS[status]}.${why}`)
  if (cause === 'QUOTA') tellOfQuota(step, run)
  const parked = returned.filter((item) => item.isParked)
  // Whoever stops a run knows of it.
  if (status !== 'STOPPED' && parked.length > 0) tellOfGivingUp(step, run, parked)
  warnOfSpending(step, run)
}

/** Marks a run that has fallen silent as lost. */
export function loseIfSilent(step: Step, run: Run): boolean {
  if (!hasFallenSilent(run, step.now)) return false
  endRun(step, run, { cause: 'SILENCE' })
  return true
}

export function requireLive({ now }: Step, run: Run): void {
  if (!isRunLive(run, now)) throw runIsOver(run, now)
}

/** A report does not move this timer. It sets itself again when it finds that the run has reported. */
export const setSilenceTimer: SetTimer = timer('runLose', (step, id) => {
  const found = peekAtRun(step, id)
  if (!found || found.endedAt) return false
  const run = lockRun(step, found)
  if (run.endedAt) return false
  aboutRun(step, run)
  if (loseIfSilent(step, run)) return true
  step.commandLog.isSignOfLife = true
  setSilenceTimer(step, id, run.expiresAt)
  return true
})
