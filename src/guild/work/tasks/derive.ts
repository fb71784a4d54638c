import type { Task, TaskStatus } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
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
export async function deriveParents(
  step: Step,
  { parentId, party }: LockedTask,
  quiet = false,
): Promise<void> {
  if (!parentId) return
  const { tx } = step
  const { children, ...row } = await tx.task.findUniqueOrThrow({
    where: { id: parentId },
    include: { children: { select: { status: true, progress: true } } },
  })
  // Only a cancelled parent is left alone. A completed one goes back to work when a child is
  // reopened.
  if (row.status === 'CANCELLED') return
  const parent = { ...row, party }
  const status = derivedStatus(children)
  const columns = { derived: true, status, progress: meanProgress(children) }
  const summary = `${taskName(parent)} is ${status} now, going by its children.`

  if (status === row.status) {
    const data = { ...columns, partyEpoch: party.epoch, updatedAt: step.now }
    await tx.task.update({ where: { id: parentId }, data })
  } else {
    const kinds = { COMPLETED: 'TASK_COMPLETED', CANCELLED: 'TASK_CANCELLED' } as const
    const kind = status === 'COMPLETED' || status === 'CANCELLED' ? kinds[status] : 'TASK_UPDATED'
    await changeTask(step, parent, { kind, summary, byTheGuild: true }, columns)
  }
  await deriveParents(step, parent, quiet)
  if (quiet || !ENDED.includes(status)) return
  const action = status === 'COMPLETED' ? 'complete' : 'cancel'
  await wakeForMove(step, parent, {
    action,
    summary,
    formerAssigneeId: null,
    formerStatus: row.status,
  })
}
