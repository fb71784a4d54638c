import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import { blockersOf } from './board.js'
import type { LockedTask } from './changes.js'
import { lineageOf } from './task-slices.js'
import { isUnfinished, unfinishedAtOrBelow } from './task-store.js'
import { ENDED, STARTABLE } from './transitions.js'

// A task waits for its own blockers, for those of the tasks above it, and for its plan.

export function lacksPlan({ planStatus }: Task): boolean {
  return planStatus !== null && planStatus !== 'APPROVED'
}

export function unfinishedBlockers(step: Step, task: Task): { code: string }[] {
  const blockers = lineageOf(task).flatMap((id) => blockersOf(step, id).filter(isUnfinished))
  return [...byId(blockers).values()].toSorted((one, other) => (one.id < other.id ? -1 : 1))
}

export function waitsForBlocker(step: Step, id: string): boolean {
  return blockersOf(step, id).some(isUnfinished)
}

/** Whether nothing holds a task up. `waits` says whether a task has an unfinished blocker of its own. */
export function isUnhindered(task: Task, waits: (id: string) => boolean): boolean {
  return !task.derived && !lacksPlan(task) && !lineageOf(task).some(waits)
}

export function isReady(step: Step, task: Task): boolean {
  return isUnhindered(task, (id) => waitsForBlocker(step, id))
}

/** Those of the tasks that nothing holds up, for a resolver. */
export async function readyAmong<Row extends Task>(sql: Sql, tasks: Row[]): Promise<Row[]> {
  const planned = tasks.filter((task) => isUnhindered(task, () => false))
  if (planned.length === 0) return []
  const open = await sql.taskDependency.findMany({
    where: {
      taskId: { in: [...new Set(planned.flatMap(lineageOf))] },
      blocker: { status: { notIn: ENDED } },
    },
  })
  const waiting = new Set(open.map((each) => each.taskId))
  return planned.filter((task) => isUnhindered(task, (id) => waiting.has(id)))
}

/** The tasks at or below these that have yet to start, and that nothing holds up. */
export function readyAtOrBelow(step: Step, ids: string[]): LockedTask[] {
  return unfinishedAtOrBelow(step, ids).filter(
    (task) => STARTABLE.includes(task.status) && isReady(step, task),
  )
}
