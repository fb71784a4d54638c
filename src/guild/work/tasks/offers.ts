import type { InboxItem } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import { timer } from '../../kernel/timer.js'
import { type LockedTask, taskName } from './changes.js'
import { aboutTask, lockTaskById } from './lease.js'
import { lacksPlan, readyAmong } from './readiness.js'
import { creatorOf, plannerOf } from './responsible.js'
import {
  followUpOffer,
  howToPlan,
  howToStart,
  OFFER_TIMER,
  offerTask,
  wakeForTask,
} from './wake-ups.js'

// Someone who is offered an open task may be offline, may leave, or may ignore it. A timer then
// offers the task to someone else.

/** The later offers count against nobody's hourly limit, so only a few are made. */
const MOST_OFFERS = 3

async function isOnOffer({ tx }: Step, task: LockedTask): Promise<boolean> {
  if (task.status !== 'OPEN') return false
  if (lacksPlan(task)) return task.planRevision === 0 && !plannerOf(task)
  return (await readyAmong(tx, [task])).length > 0
}

function offersOf({ tx }: Step, task: LockedTask): Promise<InboxItem[]> {
  const kind = lacksPlan(task) ? 'PLAN_REQUESTED' : 'TASK_AVAILABLE'
  return tx.inboxItem.findMany({ where: { subjectId: task.id, kind, taskAttempt: task.attempt } })
}

/** Whether a recipient is at work on another task, and so has simply not come to the offer yet. */
async function areQueued({ tx, now }: Step, offers: InboxItem[]): Promise<boolean> {
  const assigneeId = { in: offers.map((offer) => offer.recipientId) }
  const where = { assigneeId, status: 'IN_PROGRESS', leaseExpiresAt: { gt: now } } as const
  return (await tx.task.count({ where })) > 0
}

async function passOn(step: Step, task: LockedTask, askedIds: string[]): Promise<void> {
  const happened = `${taskName(task)} was offered, and still waits.`
  if (askedIds.length < MOST_OFFERS && (await offerTask(step, task, happened, askedIds))) return
  const advice = lacksPlan(task) ? howToPlan(task) : howToStart(task)
  await wakeForTask(step, task, {
    kind: lacksPlan(task) ? 'PLAN_REQUESTED' : 'TASK_READY',
    summary: `${happened} The leader can give it out with taskAssign(id: "${task.code}"), or you can do it. ${advice}`,
    to: [creatorOf(task)],
  })
}

timer(OFFER_TIMER, async (step, id) => {
  const { partyId } = await step.tx.task.findUniqueOrThrow({ where: { id } })
  const task = await lockTaskById(step, id, partyId)
  if (!(await isOnOffer(step, task))) return false
  const offers = await offersOf(step, task)
  const waiting = offers.filter((offer) => !offer.acknowledgedAt)
  // A planner does not take the task first, so someone who has read the request may already be
  // writing the plan.
  if (lacksPlan(task) && waiting.some((offer) => offer.seenAt)) return false

  aboutTask(step, task)
  const askedIds = offers.map((offer) => offer.recipientId)
  if (await areQueued(step, waiting)) await followUpOffer(step, task)
  else await passOn(step, task, askedIds)
  return true
})
