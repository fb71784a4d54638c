import type { Run } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { announceEnd } from '../../authority/approvals/approvals.js'
import { slice } from '../../kernel/deciding/slices.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'

const APPROVAL = rowOf('Approval', 'approval')

const waitingSlice = slice(
  'waiting requests of a run',
  ({ tx }, runId: string) => readRows(tx, APPROVAL)`/* lockRequestsOfRun */
    SELECT ${APPROVAL.json} FROM approvals AS approval
    WHERE status = 'PENDING' AND id = ANY (ARRAY(
      SELECT id FROM permission_requests WHERE run_id = ${runId}::uuid))
    ORDER BY id FOR NO KEY UPDATE`,
  { locks: 'count' },
)

export function askingRunIsOver(): Refusal {
  const message = 'The run that asked is over, so nothing waits for this. Leave it.'
  return new Refusal('INVALID_TRANSITION', message)
}

/** Fails what a run has asked and nobody has answered. The run must be locked. */
export function failRequestsOfRun(step: Step, run: Run): void {
  const { copy, now } = step
  const waiting = copy.adoptAll('Approval', copy.readOrAssume(waitingSlice(run.id), []))
  const failure = { errorCode: 'STALE', errorMessage: askingRunIsOver().message }
  // One that has expired is left to its timer.
  for (const approval of waiting.filter(({ expiresAt }) => expiresAt > now)) {
    copy.update('Approval', approval, { ...failure, ...announceEnd(step, approval, 'fail') })
  }
}
