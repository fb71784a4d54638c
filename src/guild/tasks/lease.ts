import { later, SECOND } from '../../platform/clock.js'
import type { Act, Step } from '../core/command.js'
import { timer } from '../core/timer.js'
import { lockPartyById } from '../parties/parties.js'
import { type LockedTask, taskName } from './changes.js'
import { moveTask } from './move.js'

export const LEASE_SECONDS = { shortest: 1, usual: 3600, longest: 7 * 24 * 3600 } as const

export async function lockTaskById(step: Step, id: string, partyId: string): Promise<LockedTask> {
  const party = await lockPartyById(step.tx, partyId)
  return { ...(await step.tx.task.findUniqueOrThrow({ where: { id } })), party }
}

export function aboutTask({ trail }: Step, { id, code, title, party }: LockedTask): void {
  trail.about({ type: 'task', id, code, title }, { taskId: id, party, questId: party.quest?.id })
}

/** Every command on a task calls this first, so a lease ends on time whether or not its timer ran. */
export async function lapseIfDue(step: Step, task: LockedTask): Promise<boolean> {
  if (!task.leaseExpiresAt || task.leaseExpiresAt > step.now) return false
  const summary = `The lease on ${taskName(task)} ran out, so it is open again.`
  await moveTask(step, task, 'lapse', { summary })
  return true
}

const setLapseTimer = timer('taskLapse', async (step, id) => {
  const { partyId } = await step.tx.task.findUniqueOrThrow({ where: { id } })
  const task = await lockTaskById(step, id, partyId)
  aboutTask(step, task)
  return lapseIfDue(step, task)
})

/** When an agent's lease is to end. A person's work has none. */
export async function renewLease(act: Act, task: LockedTask): Promise<Date | null> {
  if (!act.caller.agent) return null
  const expiresAt = later(act.now, task.leaseSeconds * SECOND)
  await setLapseTimer(act, task.id, expiresAt)
  return expiresAt
}
