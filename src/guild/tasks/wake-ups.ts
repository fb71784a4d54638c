import type { InboxItem, Task } from '../../platform/database/models.js'
import { takeEndOfSubtask } from '../collaborations/answers.js'
import { asTheGuild, type WakeUp, type WakingStep, wake } from '../inbox/wake.js'
import { leadOf, participant } from '../parties/parties.js'
import { type LockedTask, taskName } from './changes.js'
import { assigneeOf, creatorOf, distillerOf, othersThan, plannerOf, reviewersOf } from './hands.js'
import { readyAmong, readyAtOrBelow } from './readiness.js'
import { ENDED, type TaskAction } from './transitions.js'

// Whom the board wakes.

export interface Move {
  action: TaskAction
  /** What happened, in words. */
  summary: string
  formerAssigneeId: string | null
}

export function wakeForTask(
  step: WakingStep,
  { id, party }: LockedTask,
  wakeUp: WakeUp,
): Promise<InboxItem[]> {
  return wake(step, { taskId: id, partyId: party.id, questId: party.quest?.id, ...wakeUp })
}

function howToStart(task: Task): string {
  return `Begin with taskStart(id: "${task.code}").`
}

export function howToPlan(task: Task): string {
  return `Write its plan, and send planSubmit(id: "${task.code}").`
}

export function howToReviewPlan({ code, planRevision }: Task): string {
  return `Read it, and send planApprove(id: "${code}", revision: ${planRevision}) or planSendBack.`
}

export function howToReviewResult({ code, attempt }: Task): string {
  return `Read its deliverables, and send taskApprove(id: "${code}", attempt: ${attempt}) or taskSendBack.`
}

export function howToClose({ code }: Task): string {
  return `Read its history and deliverables, and close it with taskClose(id: "${code}").`
}

/** For a task that is new or has a new assignee. One that must wait wakes them once: when it is ready. */
export async function wakeFirstHand(
  step: WakingStep,
  task: LockedTask,
  happened: string,
): Promise<void> {
  if (task.planStatus === 'NEEDED') {
    const summary = `${happened} ${howToPlan(task)}`
    const cause = `${step.trail.id} plan ${task.id}`
    await wakeForTask(step, task, { kind: 'PLAN_REQUESTED', summary, cause, to: [plannerOf(task)] })
  } else if (task.assigneeId && (await readyAmong(step.tx, [task])).length > 0) {
    const summary = `${happened} ${howToStart(task)}`
    await wakeForTask(step, task, { kind: 'TASK_ASSIGNED', summary, to: [assigneeOf(task)] })
  }
}

/** A task that has become ready is the board's doing, so it wakes even the one who set it off. */
export async function wakeAsReady(
  step: WakingStep,
  task: LockedTask,
  happened: string,
): Promise<void> {
  await wakeForTask(step, task, {
    kind: 'TASK_READY',
    cause: `${step.trail.id} ready ${task.id}`,
    summary: `${happened} Nothing holds up ${taskName(task)} now. ${howToStart(task)}`,
    to: [assigneeOf(task) ?? creatorOf(task)],
    evenTheCaller: task.assigneeId !== null,
  })
}

/** Returns whom it woke. The party's lock lets only one of two racing blockers be the last. */
export async function wakeDependents(step: WakingStep, ended: LockedTask): Promise<string[]> {
  const { party } = ended
  const links = await step.tx.taskDependency.findMany({ where: { blockerId: ended.id } })
  const ready = await readyAtOrBelow(
    step.tx,
    party.id,
    links.map((link) => link.taskId),
  )
  for (const task of ready) await wakeAsReady(step, { ...task, party }, `${ended.code} has ended.`)
  return ready.flatMap((task) => task.assigneeId ?? [])
}

type News = Pick<WakeUp, 'kind' | 'to'> & { advice: string }

/** A task with a plan or a distiller wakes only its next hand. One slot of several wakes nobody. */
function newsOfCompletion(task: LockedTask, { action }: Move): News | null {
  const distiller = distillerOf(task)
  if (distiller) return { kind: 'LESSONS_REQUESTED', to: [distiller], advice: howToClose(task) }
  const creator = task.slot ? undefined : creatorOf(task)
  const assignee = action === 'approve' && !task.planStatus ? assigneeOf(task) : undefined
  return {
    kind: 'TASK_COMPLETED',
    to: [creator, assignee],
    advice: 'Its deliverables can be read.',
  }
}

async function newsOf(step: WakingStep, task: LockedTask, move: Move): Promise<News | null> {
  const former = participant(task.party, move.formerAssigneeId)
  const id = `id: "${task.code}"`
  switch (move.action) {
    case 'assign':
    case 'cancel':
      if (move.action === 'assign' && move.formerAssigneeId === task.assigneeId) return null
      return { kind: 'TASK_WITHDRAWN', to: [former], advice: 'Stop any work on it.' }
    case 'release':
      return {
        kind: 'TASK_RELEASED',
        // Its creator need not be the leader, who alone can give it out again.
        to: [creatorOf(task), leadOf(task.party)],
        advice: `The leader can give it to someone with taskAssign(${id}).`,
      }
    case 'lapse':
      return {
        kind: 'TASK_LAPSED',
        to: [leadOf(task.party), former],
        advice: `Anyone in the party can take it with taskStart(${id}).`,
      }
    case 'block':
      return { kind: 'TASK_BLOCKED', to: [creatorOf(task)], advice: 'Its note says why.' }
    case 'submit':
      return {
        kind: 'TASK_SUBMITTED',
        to: reviewersOf(task, await othersThan(step, task.party, task.assigneeId)),
        advice: howToReviewResult(task),
      }
    case 'sendBack':
      return {
        kind: 'TASK_SENT_BACK',
        to: [former],
        advice: `Its note says why. ${howToStart(task)}`,
      }
    case 'complete':
    case 'approve':
      return newsOfCompletion(task, move)
    default:
      return null
  }
}

export async function wakeForMove(step: WakingStep, task: LockedTask, move: Move): Promise<void> {
  const plannerIsAsked = task.planStatus === 'NEEDED' && participant(task.party, task.plannerId)
  if (move.action === 'assign' && !plannerIsAsked) await wakeFirstHand(step, task, move.summary)
  const ended = ENDED.includes(task.status)
  const woken = ended ? await wakeDependents(step, task) : []
  if (ended) await takeEndOfSubtask(step, task, woken)

  const news = await newsOf(step, task, move)
  if (!news) return
  const { kind } = news
  // A lease may be found to have run out during anyone's command, and is none of their doing.
  const lapsed = kind === 'TASK_LAPSED'
  // The next step is owed whatever else this command has told its hand, and even by the caller.
  const owed = kind === 'LESSONS_REQUESTED'
  const told = kind === 'TASK_COMPLETED' ? woken : []
  await wakeForTask(lapsed ? asTheGuild(step) : step, task, {
    kind,
    cause: lapsed || owed ? `task ${task.id} ${kind} ${task.attempt}` : undefined,
    summary: `${move.summary} ${news.advice}`,
    to: news.to.filter((each) => each && !told.includes(each.actorId)),
    evenTheCaller: owed,
  })
}
