// This file ties a run to the tasks that it works on.

import type { InboxItem, Run } from '../../platform/database/models.js'
import { anyId, querySql, runSql } from '../../platform/database/statements.js'
import type { InboxKind } from '../inbox/kinds.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Act, Step } from '../kernel/step.js'
import type { LockedTask } from '../work/tasks/changes.js'
import { itemsOf } from './run-store.js'

/** A run's `tasks` lists no more than this. Those that it starts beyond them have an ordinary lease. */
const MOST_TASKS = 200

/** A task that is started under a run's token is that run's from then on. */
export function addTaskToRun({ copy, caller }: Act, { id, party }: LockedTask): void {
  const runId = caller.run?.id
  if (!runId) return
  copy.onCommit(
    (tx) => runSql(tx)`/* addTaskToRun */
      UPDATE runs
      SET task_ids = task_ids || ${id}::uuid, quest_id = coalesce(quest_id, ${party.quest?.id ?? null}::uuid)
      WHERE id = ${runId}::uuid AND NOT ${id}::uuid = ANY (task_ids) AND cardinality(task_ids) < ${MOST_TASKS}`,
  )
}

/** The orders that ask an assignee to work on its task. */
const ORDERS: string[] = [
  'TASK_ASSIGNED',
  'TASK_READY',
  'TASK_SENT_BACK',
  'TASK_REOPENED',
] satisfies InboxKind[]

/** Ids grow with time, so the changes since a run began are those with a later id. */
const untouchedSlice = slice(
  'untouched tasks',
  async ({ tx }, taskIds: string[], agentId: string, runId: string) => {
    const rows = await querySql<{ id: string }[]>(tx)`/* readUntouchedTasks */
      SELECT id FROM tasks AS task
      WHERE id = ${anyId(taskIds)} AND assignee_id = ${agentId}::uuid
        AND status IN ('ASSIGNED', 'IN_PROGRESS') AND NOT EXISTS (
          SELECT FROM task_changes AS change
          WHERE task_id = task.id AND change.id > ${runId}::uuid AND ${agentId}::uuid
            = coalesce((SELECT root_id FROM workers WHERE id = change.actor_id), change.actor_id))`
    return rows.map(({ id }) => id)
  },
)

/** A run's orders to work on a task, and those among them whose task the agent has not changed. */
export function ordersOf(step: Step, run: Run): { all: InboxItem[]; untouched: InboxItem[] } {
  if (run.taskIds.length === 0) return { all: [], untouched: [] }
  const ids = step.copy.readOrAssume(untouchedSlice(run.taskIds, run.agentId, run.id), [])
  const all = itemsOf(step, run).filter(({ kind }) => ORDERS.includes(kind))
  // An order that was withdrawn, as when its task came to wait for another, asks for nothing.
  const untouched = all.filter(
    ({ taskId, withdrawnAt }) => !withdrawnAt && ids.includes(taskId ?? ''),
  )
  return { all, untouched }
}
