import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import type { Holding } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { asLeader } from '../parties/parties.js'
import { parentsFirst } from './board.js'
import { type LockedTask, taskName } from './changes.js'
import { moveTask, wantDelegationsBehind } from './move.js'
import { whoMustStop } from './stops.js'
import { loadTaskToEnd, unfinishedAtOrBelow } from './task-store.js'
import { lockTask, taskReference } from './tasks.js'
import { wakeDependents, wakeForTask } from './wake-ups.js'

/**
 * All children are cancelled before any dependent task is woken. Otherwise a child could be woken
 * only to be cancelled.
 */
function cancelChildren(act: Act, parent: LockedTask): void {
  const below = parentsFirst(act, unfinishedAtOrBelow(act, [parent.id]))
  wantDelegationsBehind(act, below)
  const summaryOf = (task: LockedTask): string =>
    `${taskName(task)} was cancelled with ${parent.code}.`
  const stops: { task: LockedTask; to: Holding[] }[] = []
  for (const task of below) {
    const former = { formerAssigneeId: task.assigneeId, formerStatus: task.status }
    moveTask(act, task, 'cancel', { summary: summaryOf(task), quiet: true })
    stops.push({ task, to: whoMustStop(act, task, former) })
  }
  for (const { task, to } of stops) {
    const summary = `${summaryOf(task)} Stop any work on it, or on any other part of ${parent.code}.`
    wakeForTask(act, task, { kind: 'TASK_WITHDRAWN', summary, to })
    wakeDependents(act, task)
  }
}

export const taskCancel = command({
  name: 'taskCancel',
  description: 'As the leader, calls an unfinished task off, and its unfinished children.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  guests: true,
  changesRights: false,
  input: z.object({ id: taskReference, reason: optional(prose(LIMITS.note)).describe('Why.') }),
  load: loadTaskToEnd,
  subject: lockTask,
  right: (task) => asLeader(task.party),
  terms: (task) => ({ words: `cancel ${taskName(task)}`, revision: task.attempt }),
  decide(act, { reason }, task) {
    const summary = `${at(act.caller)} cancelled ${taskName(task)}.`
    moveTask(act, task, 'cancel', { note: reason, summary })
    if (task.derived) cancelChildren(act, task)
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
