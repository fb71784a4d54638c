import type { Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { type LockedTask, taskName } from './changes.js'
import { aboutTask } from './lease.js'
import { isReady, lacksPlan } from './readiness.js'
import { creatorOf, plannerOf } from './responsible.js'
import { lockTaskById } from './task-store.js'
import {
  followUpOffer,
  howToPlan,
  howToStart,
  OFFER_TIMER,
  offerTask,
  wakeForTask,
} from './wake-ups.js'
import type { Offer } from './workload-store.js'
import { leasesSlice, offersSlice } from './workload-store.js'

// Someone who is offered an open task may be offline, may leave, or may ignore it. A timer then
// offers the task to someone else.

/** The later offers count against nobody's hourly limit, so only a few are made. */
const MOST_OFFERS = 3

function isOnOffer(step: Step, task: LockedTask): boolean {
  if (task.status !== 'OPEN') return false
  if (lacksPlan(task)) return task.planRevision === 0 && !plannerOf(task)
  return isReady(step, task)
}

function offersOf({ copy }: Step, task: LockedTask): Offer[] {
  const kind = lacksPlan(task) ? 'PLAN_REQUESTED' : 'TASK_AVAILABLE'
  return copy.read(offersSlice(task.id, kind, task.attempt))
}

/** Whether a recipient is at work on another task, and so has simply not come to the offer yet. */
function areQueued({ copy, now }: Step, offers: Offer[]): boolean {
  const leases = copy.read(leasesSlice(offers.map((offer) => offer.recipientId)))
  return leases.some(({ leaseExpiresAt }) => leaseExpiresAt !== null && leaseExpiresAt > now)
}

function passOn(step: Step, task: LockedTask, askedIds: string[]): void {
  const happened = `${taskName(task)} was offered, and still waits.`
  if (askedIds.length < MOST_OFFERS && offerTask(step, task, happened, askedIds)) return
  const advice = lacksPlan(task) ? howToPlan(task) : howToStart(task)
  wakeForTask(step, task, {
    kind: lacksPlan(task) ? 'PLAN_REQUESTED' : 'TASK_READY',
    summary: `${happened} The leader can give it out with taskAssign(id: "${task.code}"), or you can do it. ${advice}`,
    to: [creatorOf(task)],
  })
}

timer(OFFER_TIMER, (step, id) => {
  const task = lockTaskById(step, id)
  if (!isOnOffer(step, task)) return false
  const offers = offersOf(step, task)
  const waiting = offers.filter((offer) => !offer.acknowledgedAt)
  // A planner does not take the task first, so someone who has read the request may already be
  // writing the plan.
  if (lacksPlan(task) && waiting.some((offer) => offer.seenAt)) return false

  aboutTask(step, task)
  const askedIds = offers.map((offer) => offer.recipientId)
  if (areQueued(step, waiting)) followUpOffer(step, task)
  else passOn(step, task, askedIds)
  return true
})
