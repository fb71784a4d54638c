import type { Task, TaskStatus } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/step.js'
import { childrenOf, knownTask } from './board.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { wakeForMove } from './news.js'
import { ENDED } from './transitions.js'

type Child = Pick<Task, 'status' | 'progress'>

function derivedStatus(children: readonly Child[]): TaskStatus {
  const any = (status: TaskStatus): boolean => children.some((child) => child.status === status)
  const unfinished = children.filter((child) => !ENDED.includes(child.status))
  if (unfinished.length === 0) return any('COMPLETED') ? 'COMPLETED' : 'CANCELLED'
  if (any('BLOCKED')) return 'BLOCKED'
  if (unfinished.every((child) => child.status === 'IN_REVIEW')) return 'IN_REVIEW'
  if (any('IN_PROGRESS') || any('IN_REVIEW') || any('COMPLETED')) return 'IN_PROGRESS'
  return any('ASSIGNED') ? 'ASSIGNED' : 'OPEN'
}

function meanProgress(children: readonly Child[]): number {
  const counted = children.filter((child) => child.status !== 'CANCELLED')
  return Math.floor(counted.reduce((sum, child) => sum + child.progress, 0) / (counted.length || 1))
}

/** Brings the tasks above one that has changed, or is new, in line with their children. */
export function deriveParents(step: Step, { parentId, party }: LockedTask, quiet = false): void {
  const parent = parentId && knownTask(step, parentId)
  // Only a cancelled parent is left alone. A completed one goes back to work when a child is
  // reopened.
  if (!parent || parent.status === 'CANCELLED') return
  const formerStatus = parent.status
  const children = childrenOf(step, parent)
  const status = derivedStatus(children)
  const columns = { derived: true, status, progress: meanProgress(children) }
  const summary = `${taskName(parent)} is ${status} now, going by its children.`

  if (status === formerStatus) {
    step.copy.update('Task', parent, { ...columns, partyEpoch: party.epoch, updatedAt: step.now })
  } else {
    const kinds = { COMPLETED: 'TASK_COMPLETED', CANCELLED: 'TASK_CANCELLED' } as const
    const kind = status === 'COMPLETED' || status === 'CANCELLED' ? kinds[status] : 'TASK_UPDATED'
    changeTask(step, parent, { kind, summary, byTheGuild: true }, columns)
  }
  deriveParents(step, parent, quiet)
  if (quiet || !ENDED.includes(status)) return
  const action = status === 'COMPLETED' ? 'complete' : 'cancel'
  wakeForMove(step, parent, { action, summary, formerAssigneeId: null, formerStatus })
}
