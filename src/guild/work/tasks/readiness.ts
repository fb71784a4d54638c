import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { ENDED, STARTABLE } from './transitions.js'

// A task waits for its own blockers, for those of the tasks above it, and for its plan.

export function lineageOf(task: Pick<Task, 'id' | 'ancestorIds'>): string[] {
  return [task.id, ...task.ancestorIds]
}

export function lacksPlan({ planStatus }: Task): boolean {
  return planStatus !== null && planStatus !== 'APPROVED'
}

export function unfinishedBlockers(tx: Sql, task: Task): Promise<{ code: string }[]> {
  return tx.task.findMany({
    where: { dependents: { some: { taskId: { in: lineageOf(task) } } }, status: { notIn: ENDED } },
    select: { code: true },
    orderBy: { id: 'asc' },
  })
}

/** Those of the tasks that nothing holds up. */
export async function readyAmong<Row extends Task>(tx: Sql, tasks: Row[]): Promise<Row[]> {
  const planned = tasks.filter((task) => !task.derived && !lacksPlan(task))
  if (planned.length === 0) return []
  const open = await tx.taskDependency.findMany({
    where: {
      taskId: { in: [...new Set(planned.flatMap(lineageOf))] },
      blocker: { status: { notIn: ENDED } },
    },
  })
  const waiting = new Set(open.map((each) => each.taskId))
  return planned.filter((task) => !lineageOf(task).some((id) => waiting.has(id)))
}

/** The tasks at or below these that have yet to start, and that nothing holds up. */
export async function readyAtOrBelow(tx: Sql, partyId: string, ids: string[]): Promise<Task[]> {
  if (ids.length === 0) return []
  const unstarted = await tx.task.findMany({
    where: {
      partyId,
      status: { in: STARTABLE },
      OR: [{ id: { in: ids } }, { ancestorIds: { hasSome: ids } }],
    },
    orderBy: { id: 'asc' },
  })
  return readyAmong(tx, unstarted)
}
