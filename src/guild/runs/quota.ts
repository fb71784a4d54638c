// After a quota error all of an agent's runs wait. Its keeper has a notice for as long as that lasts.

import type { Run } from '../../platform/database/models.js'
import { readRows } from '../../platform/database/rows.js'
import { runSql } from '../../platform/database/statements.js'
import { actorById } from '../authority/identity/actor-store.js'
import { at, keeperOf } from '../authority/identity/actors.js'
import { tellPeople } from '../inbox/items.js'
import { SQL_STILL_WAITS } from '../inbox/still-waits.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'
import { timer } from '../kernel/timer.js'
import { whatWentWrong } from './notices.js'
import { peekAtRun, RUN } from './run-store.js'
import { aboutRun, isPausing } from './runs.js'

/** Unlike other withdrawn items, this one keeps its cause, so that the day's next wait reopens it. */
const setWaitTimer = timer('runWaitEnd', (step, id) => {
  const { copy, now } = step
  const run = peekAtRun(step, id)
  if (!run || run.retriedAt || isPausing(run, now)) return false
  aboutRun(step, run)
  copy.onCommit(
    (tx) => runSql(tx)`/* withdrawQuotaNotice */
      UPDATE inbox_items SET withdrawn_at = ${now}, acknowledged_at = ${now}
      WHERE subject_id = ${id}::uuid AND kind = 'RUNS_WAITING' AND ${SQL_STILL_WAITS}`,
  )
  return true
})

/**
 * An empty balance fails every half hour, so the keeper gets one notice a day. It leads to the latest
 * run, and is back for each wait until the keeper acknowledges it.
 */
export function tellOfQuota(step: Step, run: Run): void {
  const agent = actorById(step, run.agentId)
  const keeperId = keeperOf(agent)
  if (!keeperId) return
  const cause = `quota ${agent.id} ${step.now.toISOString().slice(0, 'YYYY-MM-DD'.length)}`
  const summary = `${at(agent)} waits, and will try again by itself. ${whatWentWrong(run)} To try at once, send runRetry(id: "${run.id}").`
  step.copy.onCommit(
    (tx) => runSql(tx)`/* renewQuotaNotice */
      UPDATE inbox_items SET subject_id = ${run.id}::uuid, summary = ${summary}, withdrawn_at = NULL,
        acknowledged_at = CASE WHEN withdrawn_at IS NULL THEN acknowledged_at END
      WHERE recipient_id = ${keeperId}::uuid AND cause = ${cause}`,
  )
  tellPeople(step, [keeperId], { kind: 'RUNS_WAITING', cause, subjectId: run.id, summary })
  setWaitTimer(step, run.id, run.retryAt ?? step.now)
}

const waitsSlice = slice(
  'quota waits',
  ({ tx, now }, agentId: string) => readRows(tx, RUN)`/* readQuotaWaits */
    SELECT ${RUN.json} FROM runs AS run
    WHERE agent_id = ${agentId}::uuid AND cause = 'QUOTA' AND retry_at > ${now}::timestamptz`,
)

/** Several runs can meet a quota error at once, and the wait after each must end. */
export function endQuotaWaits({ copy, now, changed }: Step, agentId: string): void {
  for (const run of copy.adoptAll('Run', copy.readOrAssume(waitsSlice(agentId), []))) {
    copy.update('Run', run, { retryAt: null, retriedAt: now })
    changed.add(run.id)
  }
}
