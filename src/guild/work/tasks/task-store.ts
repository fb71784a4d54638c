// These find tasks for a rule, as the command has left them so far. Lists come oldest first.

import { validate as isUuid } from 'uuid'
import type { Collaboration, Task } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { runSql } from '../../../platform/database/statements.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { slice } from '../../kernel/deciding/slices.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { idOrCode } from '../../kernel/references.js'
import type { Step } from '../../kernel/step.js'
import { DELEGATIONS } from '../parties/party-people.js'
import { readRarePart } from '../parties/party-store.js'
import { adoptTasks, knownTask, knownTasks, storedTask } from './board.js'
import type { LockedTask } from './changes.js'
import {
  aliasSlice,
  lineageOf,
  partyOfTask,
  subtasksSlice,
  subtreeSlice,
  TASKS_TO_CLOSE,
  taskSlice,
  taskWithDependents,
  UNFINISHED_COUNT,
  UNFINISHED_TASKS,
} from './task-slices.js'
import { ENDED } from './transitions.js'

export function isUnfinished({ status }: Pick<Task, 'status'>): boolean {
  return !ENDED.includes(status)
}

function knownTaskNamed(step: Step, reference: string): LockedTask | undefined {
  const key = idOrCode(reference)
  if ('id' in key) return knownTask(step, key.id)
  return knownTasks(step).find((task) => task.code === key.code)
}

/** The `load` of a command on one task. */
export function loadTask({ id }: { id: string }): Slice<unknown>[] {
  return [partyOfTask(id, DELEGATIONS), taskSlice(id)]
}

/** The `load` of a command that may end its task. */
export function loadTaskToEnd({ id }: { id: string }): Slice<unknown>[] {
  return [partyOfTask(id, DELEGATIONS), taskWithDependents(id)]
}

/** Locks the party of the task with this id or code. A task that is known was read under that lock. */
export function lockTaskIfFound(step: Step, reference: string): LockedTask | undefined {
  const known = knownTaskNamed(step, reference)
  if (known) return known
  const [partyId] = step.copy.readAll(loadTask({ id: reference }))
  if (partyId) adoptTasks(step, step.copy.read(taskSlice(reference)))
  return knownTaskNamed(step, reference)
}

export function lockTaskById(step: Step, id: string): LockedTask {
  const task = lockTaskIfFound(step, id)
  if (!task) throw new Error(`There is no task ${id}.`)
  return task
}

/** Finds tasks without taking a lock, and leaves out an id that names no task. */
export function tasksById(step: Step, ids: readonly string[]): LockedTask[] {
  const missing = ids.filter((id) => !knownTask(step, id))
  for (const records of step.copy.readAll(missing.map(taskSlice))) adoptTasks(step, records)
  return ids.flatMap((id) => knownTask(step, id) ?? [])
}

/** The task with this id or code in a party that is locked. */
export function taskOfParty(step: Step, partyId: string, reference: string): LockedTask | null {
  if (!knownTaskNamed(step, reference)) {
    const records = step.copy.read(taskSlice(reference))
    if (records?.[0]?.task.partyId === partyId) adoptTasks(step, records)
  }
  const task = knownTaskNamed(step, reference)
  return task?.partyId === partyId ? task : null
}

export function taskWithAlias(step: Step, partyId: string, aliasKey: string): LockedTask | null {
  adoptTasks(step, step.copy.read(aliasSlice(partyId, aliasKey)))
  const ofParty = knownTasks(step).filter((task) => task.partyId === partyId)
  return ofParty.find((task) => task.aliasKey === aliasKey) ?? null
}

/** Has one trip load all that these folded names may stand for: aliases, codes and ids. */
export function wantTasksCalled({ copy }: Step, partyId: string, names: readonly string[]): void {
  for (const name of names) {
    copy.want(aliasSlice(partyId, name))
    copy.want(taskSlice(name))
  }
}

export function unfinishedTasks(step: Step, party: LockedParty): LockedTask[] {
  adoptTasks(step, readRarePart(step, party, UNFINISHED_TASKS))
  return knownTasks(step).filter((task) => task.partyId === party.id && isUnfinished(task))
}

export function countUnfinished(step: Step, party: LockedParty): number {
  let [count = 0] = readRarePart(step, party, UNFINISHED_COUNT)
  for (const task of knownTasks(step).filter(({ partyId }) => partyId === party.id)) {
    const stored = storedTask(step, task.id)
    if (stored && isUnfinished(stored)) count--
    if (isUnfinished(task)) count++
  }
  return count
}

/** The completed tasks that wait for their distiller. */
export function tasksToClose(step: Step, party: LockedParty): LockedTask[] {
  adoptTasks(step, readRarePart(step, party, TASKS_TO_CLOSE))
  return knownTasks(step)
    .filter((task) => task.partyId === party.id && task.status === 'COMPLETED')
    .filter((task) => task.distillerId && !task.closedAt)
}

export function unfinishedAtOrBelow(step: Step, ids: readonly string[]): LockedTask[] {
  if (ids.length === 0) return []
  for (const id of ids) {
    const isKnownLeaf = knownTask(step, id)?.derived === false
    if (!isKnownLeaf) adoptTasks(step, step.copy.readOrAssume(subtreeSlice(id), []))
  }
  const tops = new Set(ids)
  return knownTasks(step).filter(
    (task) => isUnfinished(task) && lineageOf(task).some((id) => tops.has(id)),
  )
}

export function unfinishedSubtasksOf(step: Step, collaboration: Collaboration): LockedTask[] {
  const { id } = collaboration
  if (!step.copy.isNew(collaboration)) adoptTasks(step, step.copy.read(subtasksSlice(id)))
  return knownTasks(step).filter((task) => task.collaborationId === id && isUnfinished(task))
}

const COLLABORATION = rowOf('Collaboration', 'collaboration')

/** The collaboration that a new task names, whether or not it is closed. */
export const collaborationOfSubtask = slice(
  'collaboration of a subtask',
  async ({ tx }, id: string) => {
    if (!isUuid(id)) return undefined
    const [found] = await readRows(tx, COLLABORATION)`/* readCollaborationOfSubtask */
      SELECT ${COLLABORATION.json} FROM collaborations AS collaboration WHERE id = ${id}::uuid`
    return found
  },
)

export function supersedeDeliverables({ copy }: Step, { id }: Task): void {
  copy.onCommit(
    (tx) => runSql(tx)`/* supersedeDeliverables */
      UPDATE deliverables SET superseded = true WHERE task_id = ${id}::uuid`,
  )
}

/** No rule reads the distiller of a cancelled task, so those tasks need not be loaded. */
export function replaceDistillerOfCancelled(
  { copy }: Step,
  { id, epoch }: LockedParty,
  fromId: string,
  toId: string,
): void {
  copy.onCommit(
    (tx) => runSql(tx)`/* replaceDistillerOfCancelled */
      UPDATE tasks SET distiller_id = ${toId}::uuid, party_epoch = ${epoch}
      WHERE party_id = ${id}::uuid AND status = 'CANCELLED' AND distiller_id = ${fromId}::uuid
        AND closed_at IS NULL`,
  )
}
