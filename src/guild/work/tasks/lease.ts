import { later, SECOND } from '../../../platform/clock.js'
import type { Act, Step } from '../../kernel/command.js'
import { timer } from '../../kernel/timer.js'
import { lockPartyById } from '../parties/parties.js'
import { type LockedTask, taskName } from './changes.js'
import { moveTask } from './move.js'
import { readyAmong } from './readiness.js'
import { passedOverFor, routeBySkill } from './routing.js'
import { offerTask } from './wake-ups.js'

export const LEASE_SECONDS = { shortest: 1, usual: 3600, longest: 7 * 24 * 3600 } as const

export async function lockTaskById(step: Step, id: string, partyId: string): Promise<LockedTask> {
  const party = await lockPartyById(step.tx, partyId)
  return { ...(await step.tx.task.findUniqueOrThrow({ where: { id } })), party }
}

export function aboutTask({ commandLog }: Step, { id, code, title, party }: LockedTask): void {
  commandLog.about(
    { type: 'task', id, code, title },
    { taskId: id, party, questId: party.quest?.id },
  )
}

export function isLeaseOver({ leaseExpiresAt }: LockedTask, now: Date): boolean {
  return leaseExpiresAt !== null && leaseExpiresAt <= now
}

/** Every command on a task calls this first, so a lease ends on time whether or not its timer ran. */
export async function lapseIfDue(step: Step, task: LockedTask): Promise<boolean> {
  if (!isLeaseOver(task, step.now)) return false
  const summary = `The lease on ${taskName(task)} ran out, so it is open again.`
  await moveTask(step, task, 'lapse', { summary })
  return true
}

/** Whether it is open because a lease ran out, and not because someone put it back. */
async function isLeftByLapse({ tx }: Step, task: LockedTask): Promise<boolean> {
  if (task.status !== 'OPEN' || task.derived) return false
  const opening = await tx.taskChange.findFirst({
    where: { taskId: task.id, kind: { in: ['TASK_LAPSED', 'TASK_RELEASED'] } },
    orderBy: { id: 'desc' },
  })
  return opening?.kind === 'TASK_LAPSED'
}

/**
 * Gives a task with a skill to someone else who has that skill, and offers a task without one.
 * Returns whether it found anyone.
 */
async function findAnotherAssignee(step: Step, task: LockedTask): Promise<boolean> {
  const happened = `The lease on ${taskName(task)} ran out`
  if (!task.skill) {
    const isReady = (await readyAmong(step.tx, [task])).length > 0
    return isReady && offerTask(step, task, `${happened}.`)
  }
  const next = await routeBySkill(step, task.party, task.skill, await passedOverFor(step, task))
  if (!next) return false
  const { actorId: assigneeId, onBehalfOfId, name } = next
  const summary = `${happened}, so it has gone to ${name}, who has its skill.`
  await moveTask(step, task, 'assign', { assigneeId, onBehalfOfId, summary })
  return true
}

// Only the timer looks for a new assignee. A command that finds the lease over may be about to take
// the task itself.
const setLapseTimer = timer('taskLapse', async (step, id) => {
  const { partyId } = await step.tx.task.findUniqueOrThrow({ where: { id } })
  const task = await lockTaskById(step, id, partyId)
  aboutTask(step, task)
  const hasLapsed = await lapseIfDue(step, task)
  const isPassedOn = (await isLeftByLapse(step, task)) && (await findAnotherAssignee(step, task))
  return hasLapsed || isPassedOn
})

/** Renews an agent's lease, and returns when it ends. A person's work has no lease. */
export async function renewLease(act: Act, task: LockedTask): Promise<Date | null> {
  if (!act.caller.agent) return null
  const expiresAt = later(act.now, task.leaseSeconds * SECOND)
  await setLapseTimer(act, task.id, expiresAt)
  return expiresAt
}
