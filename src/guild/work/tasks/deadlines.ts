import { HOUR, later } from '../../../platform/clock.js'
import type { Task } from '../../../platform/database/models.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { submissionOf } from '../reviews/pending.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { aboutTask } from './lease.js'
import { assigneeOf, creatorOf, plannerOf, reviewersOf } from './responsible.js'
import { lineageOf } from './task-slices.js'
import { isUnfinished, lockTaskById, unfinishedAtOrBelow } from './task-store.js'
import { ENDED } from './transitions.js'
import { wakeForTask } from './wake-ups.js'

const NEVER = Number.MAX_SAFE_INTEGER

/**
 * The reminder comes an hour before the deadline, or half way to a deadline that is less than two
 * hours off.
 */
export function firstReminder(now: Date, deadline: Date | null | undefined): Date | null {
  if (!deadline) return null
  return later(deadline, -Math.min(HOUR, Math.floor((deadline.getTime() - now.getTime()) / 2)))
}

/**
 * Sorts tasks by deadline. A slot or a subtask is also due when a task above it is. Tasks that are
 * due together keep their order. `board` has these tasks, and those above them.
 */
export function soonestDueFirst<Row extends Task>(tasks: Row[], board: readonly Task[]): Row[] {
  const deadlines = new Map(board.map(({ id, deadline }) => [id, deadline]))
  const dueAt = (task: Task): number =>
    Math.min(...lineageOf(task).map((id) => deadlines.get(id)?.getTime() ?? NEVER))
  return tasks.toSorted((one, other) => dueAt(one) - dueAt(other))
}

function awaitedBy(step: Step, task: LockedTask): Holding[] {
  if (task.status === 'IN_REVIEW' || task.planStatus === 'IN_REVIEW') {
    if (task.escalated) return []
    return reviewersOf(task, submissionOf(step, task).others)
  }
  const holding = task.planStatus === 'NEEDED' ? plannerOf(task) : assigneeOf(task)
  return holding ? [holding] : []
}

/**
 * Returns whoever the task or its unfinished children wait for. If they wait for nobody, it returns
 * the task's creator.
 */
export function responsibleFor(step: Step, task: LockedTask): Holding[] {
  const tasks = task.derived ? unfinishedAtOrBelow(step, [task.id]) : [task]
  return tasks
    .filter((each) => !each.derived && isUnfinished(each))
    .flatMap((leaf) => {
      const awaited = awaitedBy(step, leaf)
      return awaited.length > 0 ? awaited : [creatorOf(task)]
    })
}

function remind(step: Step, task: LockedTask, deadline: Date): void {
  const overdue = deadline <= step.now
  const kind = overdue ? 'TASK_OVERDUE' : 'TASK_DUE_SOON'
  const summary = `${taskName(task)} ${overdue ? 'was' : 'is'} due at ${deadline.toISOString()}.`
  changeTask(
    step,
    task,
    { kind, summary, byTheGuild: true },
    { remindAt: overdue ? null : deadline },
  )
  setReminderTimer(step, task)
  const advice =
    'Finish it or say what is in the way; the leader can move the deadline with taskUpdate.'
  const to = [...responsibleFor(step, task), overdue ? creatorOf(task) : undefined]
  wakeForTask(step, task, { kind, summary: `${summary} ${advice}`, to })
}

const setTimer = timer('taskRemind', (step, id) => {
  const task = lockTaskById(step, id)
  const { deadline, remindAt } = task
  if (!deadline || !remindAt || remindAt > step.now || ENDED.includes(task.status)) return false
  aboutTask(step, task)
  remind(step, task, deadline)
  return true
})

export function setReminderTimer(step: Step, { id, remindAt }: Task): void {
  if (remindAt) setTimer(step, id, remindAt)
}
