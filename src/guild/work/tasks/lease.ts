import { later, SECOND } from '../../../platform/clock.js'
import type { Task } from '../../../platform/database/models.js'
import type { Act, Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { type LockedTask, taskName } from './changes.js'
import { historyOf } from './history-store.js'
import { isKeptByRun } from './kept-by-run.js'
import { moveTask } from './move.js'
import { isReady } from './readiness.js'
import { passedOverFor, routeBySkill } from './routing.js'
import { lockTaskById } from './task-store.js'
import { offerTask } from './wake-ups.js'

export const LEASE_SECONDS = { shortest: 1, usual: 3600, longest: 7 * 24 * 3600 } as const

export function aboutTask({ commandLog }: Step, { id, code, title, party }: LockedTask): void {
  commandLog.about(
    { type: 'task', id, code, title },
    { taskId: id, party, questId: party.quest?.id },
  )
}

export function isLeaseOver({ leaseExpiresAt }: Task, now: Date): boolean {
  return leaseExpiresAt !== null && leaseExpiresAt <= now
}

/** Whether the next command on the task will find that it has lapsed. */
export function isDueToLapse(step: Step, task: Task): boolean {
  return isLeaseOver(task, step.now) && !isKeptByRun(step, task)
}

/** Every command on a task calls this first, so a lease ends on time whether or not its timer ran. */
export function lapseIfDue(step: Step, task: LockedTask): boolean {
  if (!isLeaseOver(task, step.now)) return false
  if (isKeptByRun(step, task)) {
    // The lease is renewed only now that it has run out, which keeps the party's lock out of reports.
    step.copy.update('Task', task, { leaseExpiresAt: setLease(step, task) })
    return false
  }
  const summary = `The lease on ${taskName(task)} ran out, so it is open again.`
  moveTask(step, task, 'lapse', { summary })
  return true
}

/** Whether it is open because a lease ran out, and not because someone put it back. */
function isLeftByLapse(step: Step, task: LockedTask): boolean {
  if (task.status !== 'OPEN' || task.derived) return false
  const opening = historyOf(step, task).findLast(
    ({ kind }) => kind === 'TASK_LAPSED' || kind === 'TASK_RELEASED',
  )
  return opening?.kind === 'TASK_LAPSED'
}

/**
 * Gives a task with a skill to someone else who has that skill, and offers a task without one.
 * Returns whether it found anyone.
 */
function findAnotherAssignee(step: Step, task: LockedTask): boolean {
  const happened = `The lease on ${taskName(task)} ran out`
  if (!task.skill) return isReady(step, task) && offerTask(step, task, `${happened}.`)
  const next = routeBySkill(step, task.party, task.skill, passedOverFor(step, task))
  if (!next) return false
  const { actorId: assigneeId, onBehalfOfId, name } = next
  const summary = `${happened}, so it has gone to ${name}, who has its skill.`
  moveTask(step, task, 'assign', { assigneeId, onBehalfOfId, summary })
  return true
}

/**
 * Only the timer looks for a new assignee. A command that finds the lease over may be about to take
 * the task itself.
 */
export function fireLapseTimer(step: Step, id: string): boolean {
  const task = lockTaskById(step, id)
  aboutTask(step, task)
  const wasDue = isLeaseOver(task, step.now)
  const hasLapsed = lapseIfDue(step, task)
  step.commandLog.isSignOfLife = wasDue && !hasLapsed
  const isPassedOn = isLeftByLapse(step, task) && findAnotherAssignee(step, task)
  return wasDue || isPassedOn
}

const setLapseTimer = timer('taskLapse', fireLapseTimer)

function setLease(step: Step, task: Task): Date {
  const expiresAt = later(step.now, task.leaseSeconds * SECOND)
  setLapseTimer(step, task.id, expiresAt)
  return expiresAt
}

/** Renews an agent's lease, and returns when it ends. A person's work has no lease. */
export function renewLease(act: Act, task: LockedTask): Date | null {
  if (!act.caller.agent) return null
  act.hooks.onLeaseRenewed(act, task)
  return setLease(act, task)
}
