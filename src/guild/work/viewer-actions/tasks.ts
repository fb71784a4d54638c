import type { ReviewSubject } from '../../../platform/database/models.js'
import { type Action, action, onlyIf, viewerActionsOf } from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import { requireClosable, taskClose } from '../lessons/close.js'
import { escalationDecide, requireEscalated } from '../reviews/decide.js'
import { requireWaiting, type Submission, subjectInTurn, toSubmission } from '../reviews/pending.js'
import {
  planApprove,
  planSendBack,
  refuseOwnVerdict,
  taskApprove,
  taskSendBack,
} from '../reviews/review.js'
import { requireSkippable, reviewSkip } from '../reviews/skip.js'
import { planSubmit, requirePlanWanted } from '../reviews/submit-plan.js'
import { taskAssign } from '../tasks/assign.js'
import { taskBlock } from '../tasks/block.js'
import { taskCancel } from '../tasks/cancel.js'
import type { LockedTask } from '../tasks/changes.js'
import { completionOf, taskComplete } from '../tasks/complete.js'
import { requireMove } from '../tasks/move.js'
import { taskRelease } from '../tasks/release.js'
import { requireReopenable, taskReopen } from '../tasks/reopen.js'
import { taskReportProgress } from '../tasks/report-progress.js'
import { requireStartableBy, taskStart } from '../tasks/start.js'
import { isInPartyOf } from '../tasks/tasks.js'
import { requireEditable, taskUpdate } from '../tasks/update.js'
import { loadTaskFacts, type TaskFacts } from './task-facts.js'

function theTask({ task }: TaskFacts, caller: Caller): LockedTask {
  onlyIf(isInPartyOf(task, caller))
  return task
}

function theSubmission(
  facts: TaskFacts,
  caller: Caller,
  subject = subjectInTurn(facts.task),
): Submission {
  return toSubmission(theTask(facts, caller), subject, facts)
}

function verdictAction(
  command: typeof taskApprove,
  subject: ReviewSubject,
  verdict: 'approve' | 'sendBack',
): Action<TaskFacts> {
  const judged = (facts: TaskFacts, caller: Caller): Submission =>
    theSubmission(facts, caller, subject)
  return action(command, judged, (facts, { caller }) => {
    const submission = judged(facts, caller)
    requireWaiting(submission, verdict)
    refuseOwnVerdict(submission, caller)
  })
}

viewerActionsOf('Task', loadTaskFacts, [
  action(taskStart, theTask, ({ task, isReady }, { holding }) => {
    requireStartableBy(task, holding.actorId)
    onlyIf(isReady)
  }),
  action(taskReportProgress, theTask, ({ task }) => requireMove(task, 'progress')),
  action(taskBlock, theTask, ({ task }) => requireMove(task, 'block')),
  action(taskComplete, theTask, ({ task }) => requireMove(task, completionOf(task))),
  action(taskRelease, theTask, ({ task }) => requireMove(task, 'release')),
  action(taskClose, theTask, ({ task }) => requireClosable(task)),

  action(taskAssign, theTask, ({ task }) => requireMove(task, 'assign')),
  action(taskUpdate, theTask, ({ task }) => requireEditable(task)),
  action(taskCancel, theTask, ({ task }) => requireMove(task, 'cancel')),
  action(
    taskReopen,
    theTask,
    ({ task, cancelledAbove }) => requireReopenable(task, cancelledAbove),
    'unless that would make tasks wait for each other in a circle',
  ),

  action(planSubmit, theTask, ({ task }) => requirePlanWanted(task)),
  verdictAction(planApprove, 'PLAN', 'approve'),
  verdictAction(planSendBack, 'PLAN', 'sendBack'),
  verdictAction(taskApprove, 'RESULT', 'approve'),
  verdictAction(taskSendBack, 'RESULT', 'sendBack'),
  action(reviewSkip, theSubmission, (facts, { caller }) =>
    requireSkippable(theSubmission(facts, caller), caller),
  ),
  action(
    escalationDecide,
    ({ personId }: TaskFacts) => ({ personId }),
    ({ task }) => requireEscalated(task),
  ),
])
