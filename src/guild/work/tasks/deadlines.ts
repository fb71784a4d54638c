import { HOUR, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import type { Holding } from '../../kernel/rights.js'
import { timer } from '../../kernel/timer.js'
import { submissionOf } from '../reviews/pending.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { aboutTask, lockTaskById } from './lease.js'
import { lineageOf } from './readiness.js'
import { assigneeOf, creatorOf, plannerOf, reviewersOf } from './responsible.js'
import { ENDED, UNFINISHED } from './transitions.js'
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
 * due together keep their order.
 */
export async function soonestDueFirst(tx: Sql, tasks: Task[]): Promise<Task[]> {
  const ids = [...new Set(tasks.flatMap((task) => task.ancestorIds))]
  const above = ids.length > 0 ? await tx.task.findMany({ where: { id: { in: ids } } }) : []
  const deadlines = new Map([...tasks, ...above].map(({ id, deadline }) => [id, deadline]))
  const dueAt = (task: Task): number =>
    Math.min(...lineageOf(task).map((id) => deadlines.get(id)?.getTime() ?? NEVER))
  return tasks.toSorted((one, other) => dueAt(one) - dueAt(other))
}

async function awaitedBy(step: Step, task: LockedTask): Promise<Holding[]> {
  if (task.status === 'IN_REVIEW' || task.planStatus === 'IN_REVIEW') {
    if (task.escalated) return []
    return reviewersOf(task, (await submissionOf(step, task)).others)
  }
  const holding = task.planStatus === 'NEEDED' ? plannerOf(task) : assigneeOf(task)
  return holding ? [holding] : []
}

/**
 * Returns whoever the task or its unfinished children wait for. If they wait for nobody, it returns
 * the task's creator.
 */
export async function responsibleFor(step: Step, task: LockedTask): Promise<Holding[]> {
  const { id, party } = task
  const leaves = await step.tx.task.findMany({
    where: {
      partyId: party.id,
      derived: false,
      status: { in: UNFINISHED },
      OR: [{ id }, { ancestorIds: { has: id } }],
    },
  })
  const responsible: Holding[] = []
  for (const leaf of leaves) {
    const awaited = await awaitedBy(step, { ...leaf, party })
    responsible.push(...(awaited.length > 0 ? awaited : [creatorOf(task)]))
  }
  return responsible
}

async function remind(step: Step, task: LockedTask, deadline: Date): Promise<void> {
  const overdue = deadline <= step.now
  const kind = overdue ? 'TASK_OVERDUE' : 'TASK_DUE_SOON'
  const summary = `${taskName(task)} ${overdue ? 'was' : 'is'} due at ${deadline.toISOString()}.`
  await changeTask(
    step,
    task,
    { kind, summary, byTheGuild: true },
    { remindAt: overdue ? null : deadline },
  )
  await setReminderTimer(step, task)
  const advice =
    'Finish it or say what is in the way; the leader can move the deadline with taskUpdate.'
  const to = [...(await responsibleFor(step, task)), overdue ? creatorOf(task) : undefined]
  await wakeForTask(step, task, { kind, summary: `${summary} ${advice}`, to })
}

const setTimer = timer('taskRemind', async (step, id) => {
  const { partyId } = await step.tx.task.findUniqueOrThrow({ where: { id } })
  const task = await lockTaskById(step, id, partyId)
  const { deadline, remindAt } = task
  if (!deadline || !remindAt || remindAt > step.now || ENDED.includes(task.status)) return false
  aboutTask(step, task)
  await remind(step, task, deadline)
  return true
})

export async function setReminderTimer(step: Step, { id, remindAt }: Task): Promise<void> {
  if (remindAt) await setTimer(step, id, remindAt)
}
