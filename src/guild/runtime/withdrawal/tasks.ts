import type { InboxItem } from '../../../platform/database/models.js'
import { moderatorIds } from '../../authority/identity/actor-store.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { findHelpRequest } from '../../work/help/help-store.js'
import { participants } from '../../work/parties/parties.js'
import { partySlice } from '../../work/parties/party-store.js'
import { submissionOf } from '../../work/reviews/pending.js'
import { responsiblePerson } from '../../work/reviews/verdicts.js'
import type { LockedTask } from '../../work/tasks/changes.js'
import { responsibleFor } from '../../work/tasks/deadlines.js'
import { isReady, lacksPlan } from '../../work/tasks/readiness.js'
import {
  assigneeOf,
  creatorOf,
  distillerOf,
  plannerOf,
  reviewersOf,
} from '../../work/tasks/responsible.js'
import { tasksById } from '../../work/tasks/task-store.js'
import { ENDED, STARTABLE } from '../../work/tasks/transitions.js'
import { type Rule, rule, type StandsFor } from './rule.js'

// These rules say for whom an item about a task still stands.

interface Subject {
  task: LockedTask
  /**
   * Who answers for the task. It is kept, because finding out goes through the whole tree, and each
   * of them has a reminder to check.
   */
  responsible?: Holding[]
}

function readTasks(step: Step, ids: string[]): Map<string, Subject> {
  const tasks = tasksById(step, ids)
  for (const { partyId } of tasks) {
    if (!step.copy.find('Party', partyId)) step.copy.want(partySlice(partyId))
  }
  return new Map(tasks.map((task) => [task.id, { task }]))
}

function hasEnded({ status }: LockedTask): boolean {
  return ENDED.includes(status)
}

function taskRule(
  stands: (task: LockedTask, item: InboxItem, step: Step) => StandsFor,
  request?: Rule['request'],
): Rule {
  return rule(readTasks, ({ task }, item, step) => stands(task, item, step), request)
}

/**
 * An agent that read the item and started the task keeps the item until that attempt is over,
 * because the item is what brings it back to the work after a crash. Only an agent's work has a
 * lease.
 */
function isBeingCarriedOut(task: LockedTask, item: InboxItem): boolean {
  const isKept = item.seenAt !== null && item.acknowledgedAt === null
  return isKept && task.leaseExpiresAt !== null && task.attempt - 1 === item.taskAttempt
}

export const toWork = taskRule((task, item, step) => {
  if (task.status === 'IN_PROGRESS') return isBeingCarriedOut(task, item) && [assigneeOf(task)]
  const isAsItWas = task.status === item.taskStatus && task.attempt === item.taskAttempt
  if (!isAsItWas || !STARTABLE.includes(task.status) || !isReady(step, task)) return false
  return task.status === 'OPEN' ? participants(task.party) : [assigneeOf(task)]
})

export const toPlan = taskRule((task) => {
  if (hasEnded(task) || task.planStatus !== 'NEEDED') return false
  const planner = plannerOf(task)
  return planner ? [planner] : participants(task.party)
})

function toReview(isWaiting: (task: LockedTask) => boolean): Rule {
  return taskRule((task, _item, step) => {
    if (hasEnded(task) || task.escalated || !isWaiting(task)) return false
    return reviewersOf(task, submissionOf(step, task).others)
  })
}

export const toReviewPlan = toReview((task) => task.planStatus === 'IN_REVIEW')
export const toReviewResult = toReview((task) => task.status === 'IN_REVIEW')

export const toDecide = taskRule((task, _item, step) => {
  if (!task.escalated) return false
  const personId = responsiblePerson(step, task.party)
  return [...(personId ? [personId] : []), ...moderatorIds(step)].map(inPerson)
})

export const toClose = taskRule(
  (task) => task.status === 'COMPLETED' && !task.closedAt && [distillerOf(task)],
)

/**
 * `remindAt` tells which reminder is current. It equals the deadline once the first has gone out,
 * and is null after the second.
 */
export const toMeetDeadline = rule(readTasks, (subject, { kind }, step) => {
  const { task } = subject
  if (hasEnded(task) || !task.deadline) return false
  subject.responsible ??= responsibleFor(step, task)
  if (kind === 'TASK_DUE_SOON') {
    return task.remindAt?.getTime() === task.deadline.getTime() && subject.responsible
  }
  return task.remindAt === null && [...subject.responsible, creatorOf(task)]
})

export const toReadAgain = taskRule(
  (task, { taskStatus }) => {
    if (task.status === 'IN_PROGRESS') return [assigneeOf(task)]
    if (task.status !== taskStatus) return false
    if (!lacksPlan(task)) return [assigneeOf(task)]
    return task.planStatus === 'NEEDED' && [plannerOf(task)]
  },
  (item) => item.summary,
)

/** An item that says to stop work is withdrawn once its recipient has the task again. */
export const toStop = taskRule(
  (task, { recipientId }) => hasEnded(task) || task.assigneeId !== recipientId,
)

export const toUnblock = taskRule((task) => task.status === 'BLOCKED' && participants(task.party))

export const toGiveOut = taskRule(
  (task) => task.status === 'OPEN' && !task.derived && participants(task.party),
)

export const whileCompleted = taskRule((task) => task.status === 'COMPLETED')

export const toHelp = taskRule(
  (task, { helpRequestId, recipientId }, step) => {
    const found = !hasEnded(task) && helpRequestId && findHelpRequest(step, helpRequestId)
    if (!found || found.answererIds.includes(recipientId)) return false
    return found.request.outside || participants(task.party)
  },
  (item) => item.helpRequestId ?? '',
)

export const toReadAnswers = taskRule(
  (task) => !hasEnded(task) && participants(task.party),
  (item) => item.id,
)
