// A task does not lapse while its assignee has a live run for it, even once its lease has run out.

import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { sqlRunLive } from '../../authority/identity/run-tokens.js'
import { slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'

export async function readIsKeptByRun(
  sql: Sql,
  { id, assigneeId }: Pick<Task, 'id' | 'assigneeId'>,
  now: Date,
): Promise<boolean> {
  const found = await querySql<unknown[]>(sql)`/* findRunForTask */
    SELECT FROM runs
    WHERE agent_id = ${assigneeId}::uuid AND ${id}::uuid = ANY (task_ids) AND ${sqlRunLive('runs', now)}`
  return found.length > 0
}

const keptSlice = slice(
  'task kept by a run',
  ({ tx, now }, id: string, assigneeId: string | null) =>
    readIsKeptByRun(tx, { id, assigneeId }, now),
)

export function isKeptByRun({ copy }: Step, { id, assigneeId }: Task): boolean {
  return copy.readOrAssume(keptSlice(id, assigneeId), false)
}
