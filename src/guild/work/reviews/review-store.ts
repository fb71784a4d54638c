import type { Task } from '../../../platform/database/models.js'
import { fieldsOf, readRows } from '../../../platform/database/rows.js'
import { slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'

const VERDICT = fieldsOf('Review', 'review', ['subject', 'revision', 'reviewerId'])

const verdictsSlice = slice(
  'verdicts on a task',
  ({ tx }, taskId: string) => readRows(tx, VERDICT)`/* readVerdicts */
    SELECT ${VERDICT.json} FROM reviews AS review WHERE task_id = ${taskId}::uuid`,
)

/** Who has judged which version of a task's plan or result. */
export function verdictsOn({ copy }: Step, task: Task): ReturnType<typeof VERDICT.read>[] {
  const stored = copy.isNew(task) ? [] : copy.read(verdictsSlice(task.id))
  return [...stored, ...copy.rows('Review').filter((review) => review.taskId === task.id)]
}
