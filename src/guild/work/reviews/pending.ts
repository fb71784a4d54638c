import { type Plan, type ReviewSubject, type Task } from '../../../platform/database/models.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import type { CallerStep, Step } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import type { HeldRight, Holding } from '../../kernel/rights.js'
import { participants } from '../parties/parties.js'
import { type LockedTask, taskName } from '../tasks/changes.js'
import { nextStatus, refuseIfEscalated } from '../tasks/move.js'
import { othersAmong, reviewersOf } from '../tasks/responsible.js'
import { lockTask } from '../tasks/tasks.js'
import { nextPlanStatus } from './plan-status.js'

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

export async function submissionOf(
  step: Step,
  task: LockedTask,
  subject: ReviewSubject = subjectInTurn(task),
): Promise<Submission> {
  const latest = { taskId_revision: { taskId: task.id, revision: task.planRevision } }
  const plan = subject === 'PLAN' ? await step.tx.plan.findUnique({ where: latest }) : null
  const holdings = await holdingsNow(step, participants(task.party))
  return toSubmission(task, subject, { plan, holderIds: holdings.map((each) => each.actorId) })
}

export function lockSubmission(
  subject?: ReviewSubject,
): (step: CallerStep, input: { id: string }) => Promise<Submission> {
  return async (step, input) => submissionOf(step, await lockTask(step, input), subject)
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

/** A member may hand in a result for its agent, so the one who holds a task is not its only author. */
export async function isOwnWork(
  { tx, caller }: CallerStep,
  { task, subject, revision, authorId }: Submission,
): Promise<boolean> {
  if (caller.rootId === authorId) return true
  const where = { taskId: task.id, kind: 'TASK_SUBMITTED', attempt: revision, actorId: caller.id }
  return subject === 'RESULT' && (await tx.taskChange.count({ where })) > 0
}

/** Whether an earlier version exists that the caller did not judge, and so may be what it has read. */
async function mayHaveReadAnother(
  { tx, caller }: CallerStep,
  { task, subject, revision }: Submission,
): Promise<boolean> {
  const taskId = task.id
  const earlier =
    subject === 'PLAN'
      ? revision - 1
      : await tx.taskChange.count({
          where: { taskId, kind: 'TASK_SUBMITTED', attempt: { lt: revision } },
        })
  const judged = { taskId, subject, reviewerId: caller.id, revision: { lt: revision } }
  return earlier > 0 && earlier > (await tx.review.count({ where: judged }))
}

/**
 * Refuses a verdict on a version other than the present one. The version may be left out if only
 * one can be meant.
 */
export async function requireRevision(
  step: CallerStep,
  submission: Submission,
  given: number | undefined,
  field: 'attempt' | 'revision',
): Promise<void> {
  const { revision } = submission
  if (given === revision) return
  const name = submissionName(submission)
  if (given !== undefined) {
    const message = `${field} is ${given}, but ${name} is at ${revision}. Read it again.`
    throw new Refusal('STALE', message, field)
  }
  if (!(await mayHaveReadAnother(step, submission))) return
  const message = `${field} is needed, because there have been several versions of ${name}. The latest is ${revision}. Read it, and send this again with that number.`
  throw new Refusal('STALE', message, field)
}
