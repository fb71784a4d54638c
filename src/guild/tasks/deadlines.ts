import { HOUR, later } from '../../platform/clock.js'
import type { Task } from '../../platform/database/models.js'
import type { Step } from '../core/command.js'
import { timer } from '../core/timer.js'
import type { Holding } from '../delegations/authorize.js'
import { participant } from '../parties/parties.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { creatorOf, plannerOf } from './hands.js'
import { aboutTask, lockTaskById } from './lease.js'
import { ENDED } from './transitions.js'
import { wakeForTask } from './wake-ups.js'

/** An hour before the deadline, or half way to one that is less than two hours off. */
export function firstReminder(now: Date, deadline: Date | null | undefined): Date | null {
  if (!deadline) return null
  return later(deadline, -Math.min(HOUR, Math.floor((deadline.getTime() - now.getTime()) / 2)))
}

function handOf(task: LockedTask): Holding | undefined {
  if (task.planStatus === 'NEEDED') return plannerOf(task)
  const inReview = task.status === 'IN_REVIEW' || task.planStatus === 'IN_REVIEW'
  return participant(task.party, inReview ? task.reviewerId : task.assigneeId)
}

/** Whoever the task or its unfinished children wait for. Where that is nobody, its creator. */
async function handsOf({ tx }: Step, task: LockedTask): Promise<Holding[]> {
  const { id, party } = task
  const leaves = await tx.task.findMany({
    where: {
      partyId: party.id,
      derived: false,
      status: { notIn: ENDED },
      OR: [{ id }, { ancestorIds: { has: id } }],
    },
  })
  return leaves.map((leaf) => handOf({ ...leaf, party }) ?? creatorOf(task))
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
  const to = [...(await handsOf(step, task)), overdue ? creatorOf(task) : undefined]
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
