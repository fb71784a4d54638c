import { z } from 'zod'
import { type CallerStep, command } from '../core/command.js'
import { LIMITS, optional, prose, reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import type { HeldRight, Holding } from '../delegations/authorize.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { type LockedTask, moveTask, nextStatus, taskName } from './move.js'
import { othersThanAssignee, reviewersOf } from './reviewers.js'
import { attempt, lockTask, refuseOwnReview, requireAttempt, taskAttemptArgs } from './tasks.js'

type TaskToReview = LockedTask & { others: Holding[] }

async function lockToReview(step: CallerStep, input: { id: string }): Promise<TaskToReview> {
  const task = await lockTask(step, input)
  return { ...task, others: await othersThanAssignee(step, task) }
}

function asReviewer(task: TaskToReview): HeldRight {
  return {
    holdings: reviewersOf(task, task.others),
    otherwise: new Refusal('FORBIDDEN', `Only the reviewer of ${task.code} can do this.`),
  }
}

const taskApprove = command({
  name: 'taskApprove',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference, attempt, note: optional(prose(LIMITS.note)) }),
  lock: lockToReview,
  right: asReviewer,
  terms: (task) => ({ words: `approve the result of ${taskName(task)}`, revision: task.attempt }),
  async run(act, input, task) {
    nextStatus(task, 'approve')
    requireAttempt(task, input.attempt)
    if (task.others.length > 0) refuseOwnReview(act.caller.rootId, task.assigneeId)
    const summary = `${at(act.caller)} approved ${taskName(task)}.`
    await moveTask(act, task, 'approve', { note: input.note, summary })
    return { task: task.id }
  },
})

mutation(taskApprove, {
  description: "As its reviewer, accepts a task's result.",
  args: (arg) => ({ ...taskAttemptArgs(arg), note: arg.string({ description: 'A word on it.' }) }),
  payload: { task: returns.entity('Task', 'The task.') },
})

const taskSendBack = command({
  name: 'taskSendBack',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference, attempt, reason: prose(LIMITS.note) }),
  lock: lockToReview,
  right: asReviewer,
  terms: (task) => ({ words: `send ${taskName(task)} back for more work`, revision: task.attempt }),
  async run(act, input, task) {
    requireAttempt(task, input.attempt)
    const summary = `${at(act.caller)} sent ${taskName(task)} back.`
    await moveTask(act, task, 'sendBack', { note: input.reason, progress: 0, summary })
    return { task: task.id }
  },
})

mutation(taskSendBack, {
  description: 'As its reviewer, returns a task to its assignee.',
  args: (arg) => ({
    ...taskAttemptArgs(arg),
    reason: arg.string({ required: true, description: 'What is missing.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
