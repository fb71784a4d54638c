import type { Task, TaskChange } from '../../../platform/database/models.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { rootOf } from '../../authority/identity/actors.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { grouped } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'

/** A line of a task's history. `rootId` is the agent behind a worker, and otherwise the actor. */
export type Deed = Pick<TaskChange, 'kind' | 'actorId' | 'attempt'> & { rootId: string | null }

const historySlice = batchedSlice('history of a task', async ({ tx }, ids) => {
  const deeds = await querySql<(Deed & { taskId: string })[]>(tx)`/* readTaskHistory */
    SELECT task_id AS "taskId", kind, actor_id AS "actorId", attempt,
      coalesce((SELECT root_id FROM workers WHERE workers.id = actor_id), actor_id) AS "rootId"
    FROM (
      SELECT DISTINCT ON (task_id, kind, actor_id, attempt) id, task_id, kind, actor_id, attempt
      FROM task_changes WHERE task_id = ${anyId(ids)}
      ORDER BY task_id, kind, actor_id, attempt, id DESC) AS change
    ORDER BY change.id`
  return grouped(deeds, (deed) => deed.taskId)
})

/**
 * Who has done what to a task, oldest first. What someone did again and again in one attempt, such
 * as reporting progress, may be there only for the last time.
 */
export function historyOf(step: Step, task: Task): Deed[] {
  const { copy } = step
  const stored = copy.isNew(task) ? [] : (copy.readOrAssume(historySlice(task.id), []) ?? [])
  const added = copy
    .rows('TaskChange')
    .filter((change) => change.taskId === task.id)
    .map(({ kind, actorId, attempt }) => {
      const rootId = actorId && rootOf(actorById(step, actorId))
      return { kind, actorId, attempt, rootId }
    })
  return [...stored, ...added]
}
