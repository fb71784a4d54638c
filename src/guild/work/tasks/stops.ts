import type { TaskStatus } from '../../../platform/database/models.js'
import type { InboxKind } from '../../inbox/kinds.js'
import { sightOf } from '../../inbox/seen.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { participant } from '../parties/parties.js'
import type { LockedTask } from './changes.js'
import { historyOf } from './history-store.js'
import { isReady } from './readiness.js'
import { assigneeOf, plannerOf } from './responsible.js'

// This file finds who may be at work on a task. Someone who never saw the order to start needs no
// order to stop.

export interface Former {
  formerAssigneeId: string | null
  formerStatus: TaskStatus
}

const ORDERS_TO_PLAN: InboxKind[] = ['PLAN_REQUESTED', 'PLAN_SENT_BACK']
const ORDERS_TO_START: InboxKind[] = [
  'TASK_ASSIGNED',
  'TASK_READY',
  'TASK_AVAILABLE',
  'TASK_SENT_BACK',
  'TASK_REOPENED',
]
const ORDERS = [...ORDERS_TO_START, ...ORDERS_TO_PLAN]

function mayBeAtWork(step: Step, task: LockedTask, assignee: Holding): boolean {
  const { actorId } = assignee
  const sight = sightOf(step, task.id, ORDERS, assignee)
  if (sight === 'seen') return true
  if (historyOf(step, task).some((deed) => deed.actorId === actorId)) return true
  // Someone who read the board, or whose order has been cleaned up, may know of it all the same.
  return sight === 'not sent' && isReady(step, task)
}

function mayBePlanning(step: Step, task: LockedTask, planner: Holding): boolean {
  if (task.status !== 'CANCELLED' || task.planStatus !== 'NEEDED') return false
  return sightOf(step, task.id, ORDERS_TO_PLAN, planner) === 'seen'
}

/** Those who have read the order to plan a task or to start it, and with it the task's text. */
export function whoIsAboutToWork(step: Step, task: LockedTask): Holding[] {
  const isToPlan = task.planStatus === 'NEEDED'
  if (!isToPlan && task.status !== 'ASSIGNED') return []
  const holding = isToPlan ? plannerOf(task) : assigneeOf(task)
  const kinds = isToPlan ? ORDERS_TO_PLAN : ORDERS_TO_START
  return holding && sightOf(step, task.id, kinds, holding) === 'seen' ? [holding] : []
}

/** Those who may be working on a task that has just been cancelled, or given to someone else. */
export function whoMustStop(
  step: Step,
  task: LockedTask,
  { formerAssigneeId, formerStatus }: Former,
): Holding[] {
  const assignee = participant(task.party, formerAssigneeId)
  const planner = participant(task.party, task.plannerId)
  const responsible: Holding[] = []
  if (assignee && (formerStatus !== 'ASSIGNED' || mayBeAtWork(step, task, assignee))) {
    responsible.push(assignee)
  }
  if (planner && mayBePlanning(step, task, planner)) responsible.push(planner)
  return responsible
}
