// These read tasks for a rule. A board has no bound on its ended tasks, so each reads only some.
// Whichever tasks it reads, those above them come along.

import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import {
  fieldsOf,
  manyRows,
  objectOf,
  plainValue,
  readComposed,
  rowOf,
} from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import { idOrCode } from '../../kernel/references.js'
import { partyLock, partyPart } from '../parties/party-store.js'
import { UNFINISHED } from './transitions.js'

/** A task as it is stored, with what the rules need to know of its neighbours. */
export interface TaskRecord {
  task: Task
  blockers: Pick<Task, 'id' | 'code' | 'status'>[]
  /** The unfinished tasks that wait for it. */
  dependentIds: string[]
  children: Pick<Task, 'id' | 'status' | 'progress' | 'slot'>[]
  /** Who wrote its latest plan. */
  planAuthorId: string | null
}

const IS_UNFINISHED = `IN (${UNFINISHED.map((status) => `'${status}'`).join(', ')})`
const SQL_IS_UNFINISHED = Prisma.raw(IS_UNFINISHED)

const RECORD: Shape<TaskRecord> = objectOf({
  task: rowOf('Task', 'task'),
  blockers: manyRows(
    fieldsOf('Task', 'blocker', ['id', 'code', 'status']),
    `FROM tasks AS blocker WHERE blocker.id = ANY (ARRAY(
      SELECT blocker_id FROM task_dependencies WHERE task_id = task.id)) ORDER BY blocker.id`,
  ),
  dependentIds: manyRows(
    plainValue<string>('link.task_id'),
    `FROM task_dependencies AS link WHERE link.blocker_id = task.id
      AND (SELECT status FROM tasks WHERE id = link.task_id) ${IS_UNFINISHED}`,
  ),
  children: manyRows(
    fieldsOf('Task', 'child', ['id', 'status', 'progress', 'slot']),
    'FROM tasks AS child WHERE child.parent_id = task.id',
  ),
  planAuthorId: plainValue<string | null>(
    '(SELECT author_id FROM plans WHERE task_id = task.id AND revision = task.plan_revision)',
  ),
})

export function lineageOf(task: Pick<Task, 'id' | 'ancestorIds'>): string[] {
  return [task.id, ...task.ancestorIds]
}

/** What follows a select list in order to find the tasks that meet a condition, and those above them. */
function fromLineages(condition: string): string {
  return `FROM tasks AS task WHERE task.id = ANY (ARRAY(
    SELECT unnest(ancestor_ids || id) FROM tasks WHERE ${condition}))`
}

export function readTaskRecords(sql: Sql, condition: Prisma.Sql): Promise<TaskRecord[]> {
  const text = `/* readTasks */ SELECT ${RECORD.json.text} ${fromLineages(condition.text)}`
  return readComposed(sql, RECORD, text, condition.values)
}

function lineagesBy(field: 'id' | 'code', records: TaskRecord[]): Map<string, TaskRecord[]> {
  const withId = new Map(records.map((record) => [record.task.id, record]))
  return new Map(
    records.map(({ task }) => [task[field], lineageOf(task).flatMap((id) => withId.get(id) ?? [])]),
  )
}

const taskWithId = batchedSlice('task', async ({ tx }, ids) =>
  lineagesBy('id', await readTaskRecords(tx, Prisma.sql`id = ${anyId(ids)}`)),
)

const taskWithCode = batchedSlice('task by code', async ({ tx }, codes) => {
  const condition = Prisma.sql`code = ANY ((SELECT ${codes}::text[])::text[])`
  return lineagesBy('code', await readTaskRecords(tx, condition))
})

/** The task with this id or code. */
export function taskSlice(reference: string): Slice<TaskRecord[] | undefined> {
  const key = idOrCode(reference)
  return 'id' in key ? taskWithId(key.id) : taskWithCode(key.code)
}

function isNamed(reference: string): Prisma.Sql {
  const key = idOrCode(reference)
  return 'id' in key ? Prisma.sql`id = ${key.id}::uuid` : Prisma.sql`code = ${key.code}::text`
}

/** The party of the task with this id or code. */
export const partyOfTask = partyLock(
  'party of a task',
  (reference) => Prisma.sql`(SELECT party_id FROM tasks WHERE ${isNamed(reference)})`,
)

/** Loads what `taskSlice` does, and also the tasks that the end of this one may free. */
export const taskWithDependents = slice(
  'task with its dependents',
  async ({ tx, remember }, reference: string) => {
    const lineage = Prisma.sql`(SELECT ancestor_ids || id FROM tasks WHERE ${isNamed(reference)})`
    const condition = Prisma.sql`id = ANY (${lineage} || ARRAY(
      SELECT task_id FROM task_dependencies WHERE blocker_id = ANY (${lineage}::uuid[])
        AND (SELECT status FROM tasks WHERE id = task_id) ${SQL_IS_UNFINISHED}))`
    remember(taskSlice(reference), await readTaskRecords(tx, condition))
  },
)

/** The task with an alias, and its slots. */
export const aliasSlice = slice('task by alias', ({ tx }, partyId: string, aliasKey: string) => {
  const id = Prisma.sql`(
    SELECT id FROM tasks WHERE party_id = ${partyId}::uuid AND alias_key = ${aliasKey}::text)`
  return readTaskRecords(tx, Prisma.sql`id = ${id} OR (parent_id = ${id} AND slot)`)
})

/** The unfinished tasks at or below one. All that are read together share one list. */
export const subtreeSlice = batchedSlice('unfinished subtree', async ({ tx }, ids) => {
  const condition = Prisma.sql`status ${SQL_IS_UNFINISHED}
    AND party_id = ANY (ARRAY(SELECT DISTINCT party_id FROM tasks WHERE id = ${anyId(ids)}))
    AND (ancestor_ids || id) && ${ids}::uuid[]`
  const records = await readTaskRecords(tx, condition)
  return new Map(ids.map((id) => [id, records]))
})

export const subtasksSlice = slice('unfinished subtasks', ({ tx }, collaborationId: string) =>
  readTaskRecords(
    tx,
    Prisma.sql`collaboration_id = ${collaborationId}::uuid AND status ${SQL_IS_UNFINISHED}`,
  ),
)

/** What `unfinishedTasks` reads. The tasks above an unfinished one are unfinished too. */
export const UNFINISHED_TASKS = partyPart(
  'unfinished tasks',
  manyRows(RECORD, `FROM tasks AS task WHERE party_id = party.id AND status ${IS_UNFINISHED}`),
)

/** The number of a party's unfinished tasks, which `countUnfinished` reads. */
export const UNFINISHED_COUNT = partyPart(
  'number of unfinished tasks',
  manyRows(
    plainValue<number>('count(*)'),
    `FROM tasks WHERE party_id = party.id AND status ${IS_UNFINISHED}`,
  ),
)

/** The completed tasks that wait for their distiller, which `tasksToClose` reads. */
export const TASKS_TO_CLOSE = partyPart(
  'tasks to close',
  manyRows(
    RECORD,
    fromLineages(`party_id = party.id AND status = 'COMPLETED'
      AND distiller_id IS NOT NULL AND closed_at IS NULL`),
  ),
)

/** The tasks that open inbox items are about. A change to the whole party has all of those checked. */
export const TASKS_IN_INBOXES = partyPart(
  'tasks in inboxes',
  manyRows(
    RECORD,
    fromLineages(`id = ANY (ARRAY(SELECT subject_id FROM inbox_items
      WHERE party_id = party.id AND subject_id IS NOT NULL AND acknowledged_at IS NULL))`),
  ),
  (source, records) => {
    for (const { task } of records) source.remember(taskWithId(task.id), records)
  },
)
