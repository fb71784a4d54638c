import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { type LockedTask, taskName } from './changes.js'
import { renewLease } from './lease.js'
import { moveTask, nextStatus } from './move.js'
import { lacksPlan, unfinishedBlockers } from './readiness.js'
import { plannerOf } from './responsible.js'
import { loadTask } from './task-store.js'
import { asAssignee, lockTask, refuseOwnReview, taskReference } from './tasks.js'

function refuseEarlyStart(act: Act, task: LockedTask): void {
  const { caller } = act
  const waitsFor = unfinishedBlockers(act, task).map(({ code }) => `the end of ${code}`)
  if (lacksPlan(task)) waitsFor.push('the approval of its plan')
  if (waitsFor.length === 0) return
  const plannerId = plannerOf(task)?.actorId ?? caller.rootId
  const step =
    task.planStatus === 'NEEDED' && plannerId === caller.rootId
      ? `Write its plan, and send planSubmit(id: "${task.code}").`
      : 'Wait for that, and meanwhile take other work with taskNext.'
  const message = `${task.code} cannot start before ${listInWords(waitsFor)}. ${step}`
  throw new Refusal('INVALID_TRANSITION', message)
}

export function requireStartableBy(task: LockedTask, actorId: string): void {
  nextStatus(task, 'start')
  refuseOwnReview(actorId, task.reviewerId)
}

export function startTask(act: Act, task: LockedTask): { task: string; attempt: number } {
  const { actorId, onBehalfOfId } = act.acting.holding
  requireStartableBy(task, actorId)
  refuseEarlyStart(act, task)
  moveTask(act, task, 'start', {
    assigneeId: actorId,
    onBehalfOfId,
    attempt: task.attempt + 1,
    leaseExpiresAt: renewLease(act, task),
    summary: `${at(act.caller)} started ${taskName(task)}.`,
  })
  return { task: task.id, attempt: task.attempt }
}

export const returnsStart = {
  task: returns.entity('Task', 'The task.'),
  attempt: returns.int('Pass it with each later write to this task.'),
}

export const taskStart = command({
  name: 'taskStart',
  description: "Starts your own task, or claims an open one. An agent's start takes a lease.",
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({ id: taskReference }),
  load: loadTask,
  subject: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `start ${taskName(task)}`, weight: 'own work' }),
  decide: (act, _input, task) => startTask(act, task),
  payload: returnsStart,
})
