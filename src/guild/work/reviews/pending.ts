import { type Plan, type ReviewSubject, type Task } from '../../../platform/database/models.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { Refusal } from '../../kernel/refusal.js'
import type { HeldRight, Holding } from '../../kernel/rights.js'
import type { CallerStep, Step } from '../../kernel/step.js'
import { participants } from '../parties/parties.js'
import { planAuthorOf } from '../tasks/board.js'
import { type LockedTask, taskName } from '../tasks/changes.js'
import type { Deed } from '../tasks/history-store.js'
import { historyOf } from '../tasks/history-store.js'
import { nextStatus, refuseIfEscalated } from '../tasks/move.js'
import { othersAmong, reviewersOf } from '../tasks/responsible.js'
import { lockTask } from '../tasks/tasks.js'
import { nextPlanStatus } from './plan-status.js'
import { verdictsOn } from './review-store.js'

/** A task's latest plan or result, as something to review. */
export interface Submission {
  task: LockedTask
  subject: ReviewSubject
  revision: number
  authorId: string | null
  /** Those in the party who did not write it. */
  others: Holding[]
}

/** Says whether it is the task's plan or its result that can be waiting for a review now. */
export function subjectInTurn({ planStatus }: Task): ReviewSubject {
  return planStatus && planStatus !== 'APPROVED' ? 'PLAN' : 'RESULT'
}

/** `plan` is the task's latest, and `holderIds` is as for `othersAmong`. */
export function toSubmission(
  task: LockedTask,
  subject: ReviewSubject,
  { plan, holderIds }: { plan: Pick<Plan, 'authorId'> | null | undefined; holderIds: string[] },
): Submission {
  const revision = subject === 'PLAN' ? task.planRevision : task.attempt
  const authorId = subject === 'PLAN' && plan ? plan.authorId : task.assigneeId
  return { task, subject, revision, authorId, others: othersAmong(task.party, holderIds, authorId) }
}

export function submissionOf(
  step: Step,
  task: LockedTask,
  subject: ReviewSubject = subjectInTurn(task),
): Submission {
  const authorId = planAuthorOf(step, task)
  const plan = authorId ? { authorId } : null
  const holdings = holdingsNow(step, participants(task.party))
  return toSubmission(task, subject, { plan, holderIds: holdings.map((each) => each.actorId) })
}

export function lockSubmission(
  subject?: ReviewSubject,
): (step: CallerStep, input: { id: string }) => Submission {
  return (step, input) => submissionOf(step, lockTask(step, input), subject)
}

export function submissionName({ task, subject }: Submission): string {
  return `the ${subject.toLowerCase()} of ${taskName(task)}`
}

export function asReviewer({ task, others }: Submission): HeldRight {
  return {
    holdings: reviewersOf(task, others),
    otherwise: new Refusal(
      'FORBIDDEN',
      `Only the reviewer of ${task.code} can do this. Leave the verdict to them.`,
    ),
  }
}

export function requireWaiting(
  { task, subject }: Submission,
  action: 'approve' | 'sendBack',
): void {
  if (subject === 'PLAN') nextPlanStatus(task, action)
  else nextStatus(task, action)
  refuseIfEscalated(task)
}

function resultsHandedIn(step: Step, task: Task): Deed[] {
  return historyOf(step, task).filter(({ kind }) => kind === 'TASK_SUBMITTED')
}

/** A member may hand in a result for its agent, so the one who holds a task is not its only author. */
export function isOwnWork(
  step: CallerStep,
  { task, subject, revision, authorId }: Submission,
): boolean {
  const { caller } = step
  if (caller.rootId === authorId) return true
  if (subject === 'PLAN') return false
  return resultsHandedIn(step, task).some(
    ({ attempt, actorId }) => attempt === revision && actorId === caller.id,
  )
}

/** Whether an earlier version exists that the caller did not judge, and so may be what it has read. */
function mayHaveReadAnother(step: CallerStep, { task, subject, revision }: Submission): boolean {
  const earlier =
    subject === 'PLAN'
      ? revision - 1
      : resultsHandedIn(step, task).filter(({ attempt }) => attempt < revision).length
  if (earlier <= 0) return false
  const judged = verdictsOn(step, task)
    .filter((review) => review.subject === subject && review.revision < revision)
    .filter((review) => review.reviewerId === step.caller.id)
  return earlier > judged.length
}

/**
 * Refuses a verdict on a version other than the present one. The version may be left out if only
 * one can be meant.
 */
export function requireRevision(
  step: CallerStep,
  submission: Submission,
  given: number | undefined,
  field: 'attempt' | 'revision',
): void {
  const { revision } = submission
  if (given === revision) return
  const name = submissionName(submission)
  if (given !== undefined) {
    const message = `${field} is ${given}, but ${name} is at ${revision}. Read it again.`
    throw new Refusal('STALE', message, field)
  }
  if (!mayHaveReadAnother(step, submission)) return
  const message = `${field} is needed, because there have been several versions of ${name}. The latest is ${revision}. Read it, and send this again with that number.`
  throw new Refusal('STALE', message, field)
}
