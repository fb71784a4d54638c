// The board is the tasks of a working copy, with the records that they were loaded from. These
// functions say what surrounds a task now, and load nothing.

import type { Task } from '../../../platform/database/models.js'
import { runSql } from '../../../platform/database/statements.js'
import type { NewRow } from '../../kernel/deciding/row-values.js'
import { relate } from '../../kernel/deciding/row-values.js'
import { WorkingCopy } from '../../kernel/deciding/working-copy.js'
import type { Step } from '../../kernel/step.js'
import { partyById } from '../parties/parties.js'
import type { LockedTask } from './changes.js'
import type { TaskRecord } from './task-slices.js'

interface Board {
  records: Map<string, TaskRecord>
  /** Many slices can share one list of records, which is gone through only once. */
  adopted: Set<readonly TaskRecord[]>
  /** The blockers that the command has set. No `[task]` line sets any, so none are ever taken back. */
  newBlockers: Map<string, TaskRecord['blockers']>
}

const boards = new WeakMap<WorkingCopy, Board>()

function boardOf({ copy }: Step): Board {
  const board = boards.get(copy) ?? {
    records: new Map(),
    adopted: new Set(),
    newBlockers: new Map(),
  }
  boards.set(copy, board)
  return board
}

function withParty(step: Step, task: Task): LockedTask {
  return relate(task, { party: () => partyById(step, task.partyId) })
}

export function adoptTasks(step: Step, loaded: readonly TaskRecord[] = []): void {
  const { records, adopted } = boardOf(step)
  if (adopted.has(loaded)) return
  adopted.add(loaded)
  for (const record of loaded) {
    if (records.has(record.task.id)) continue
    records.set(record.task.id, record)
    withParty(step, step.copy.adopt('Task', record.task))
  }
}

export function addTask(step: Step, row: NewRow<'Task'>): LockedTask {
  return withParty(step, step.copy.insert('Task', row))
}

/** The tasks that have been loaded or added, oldest first. */
export function knownTasks({ copy }: Step): readonly LockedTask[] {
  return copy.rows('Task') as readonly LockedTask[]
}

export function knownTask({ copy }: Step, id: string): LockedTask | undefined {
  return copy.find('Task', id) as LockedTask | undefined
}

/** A known task as it was before the command, unless it is new. */
export function storedTask(step: Step, id: string): Task | undefined {
  return boardOf(step).records.get(id)?.task
}

/** The tasks above this one, from the top down. */
export function ancestorsOf(step: Step, { ancestorIds }: Task): LockedTask[] {
  return ancestorIds.flatMap((id) => knownTask(step, id) ?? [])
}

/**
 * The same tasks, with each one before those below it. Ids alone do not ensure that, since the clocks
 * of two servers can differ.
 */
export function parentsFirst(step: Step, tasks: readonly LockedTask[]): LockedTask[] {
  const listed = new Set(tasks)
  const lineages = tasks.flatMap((task) => [...ancestorsOf(step, task), task])
  return [...new Set(lineages)].filter((task) => listed.has(task))
}

export function childrenOf(step: Step, { id }: Task): TaskRecord['children'] {
  const { records } = boardOf(step)
  const notLoaded = records.get(id)?.children.filter((child) => !records.has(child.id)) ?? []
  return [...notLoaded, ...knownTasks(step).filter((task) => task.parentId === id)]
}

/** The tasks that a known task itself waits for, whether or not they have ended. */
export function blockersOf(step: Step, id: string): TaskRecord['blockers'] {
  const { records, newBlockers } = boardOf(step)
  const blockers = newBlockers.get(id) ?? records.get(id)?.blockers ?? []
  return blockers.map((blocker) => knownTask(step, blocker.id) ?? blocker)
}

export function setBlockers(step: Step, { id: taskId }: Task, blockers: Task[]): void {
  if (blockersOf(step, taskId).length > 0) {
    step.copy.onCommit(
      (tx) => runSql(tx)`/* deleteDependencies */
        DELETE FROM task_dependencies WHERE task_id = ${taskId}::uuid`,
    )
  }
  for (const { id } of blockers) step.copy.insert('TaskDependency', { taskId, blockerId: id })
  boardOf(step).newBlockers.set(taskId, blockers)
}

/** The tasks that were unfinished and waited for a known task before the command. */
export function dependentIdsOf(step: Step, id: string): string[] {
  return boardOf(step).records.get(id)?.dependentIds ?? []
}

/** Who wrote the task's latest plan, if it has one. */
export function planAuthorOf(step: Step, { id }: Task): string | null {
  const added = step.copy.rows('Plan').findLast((plan) => plan.taskId === id)
  return added?.authorId ?? boardOf(step).records.get(id)?.planAuthorId ?? null
}
