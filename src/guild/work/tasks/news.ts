import { asTheGuild, type WakeUp } from '../../inbox/wake.js'
import type { WakingStep } from '../../kernel/hooks.js'
import { leadOf, participant } from '../parties/parties.js'
import type { LockedTask } from './changes.js'
import { assigneeOf, creatorOf, distillerOf, othersThan, reviewersOf } from './responsible.js'
import { type Former, whoMustStop } from './stops.js'
import { ENDED, type TaskAction } from './transitions.js'
import {
  howToClose,
  howToReviewResult,
  howToStart,
  wakeDependents,
  wakeForTask,
  wakeWhoActsFirst,
} from './wake-ups.js'

// This file decides whom each move of a task wakes.

export interface Move extends Former {
  action: TaskAction
  /** What happened, in words. */
  summary: string
}

type News = Pick<WakeUp, 'kind' | 'to'> & { advice: string }

/**
 * A task with a plan or a distiller wakes only whoever acts next. Completing one slot of several
 * does not wake the creator.
 */
function newsOfCompletion(task: LockedTask, { action }: Move): News | null {
  const distiller = distillerOf(task)
  // A task that was closed before it was reopened has its lesson already.
  if (distiller && !task.closedAt)
    return { kind: 'LESSONS_REQUESTED', to: [distiller], advice: howToClose(task) }
  const creator = task.slot ? undefined : creatorOf(task)
  const assignee = action === 'approve' && !task.planStatus ? assigneeOf(task) : undefined
  return {
    kind: 'TASK_COMPLETED',
    to: [creator, assignee],
    advice: 'Its deliverables can be read.',
  }
}

function newsOf(step: WakingStep, task: LockedTask, move: Move): News | null {
  const former = participant(task.party, move.formerAssigneeId)
  const id = `id: "${task.code}"`
  switch (move.action) {
    case 'assign':
    case 'cancel':
      if (move.action === 'assign' && move.formerAssigneeId === task.assigneeId) return null
      return {
        kind: 'TASK_WITHDRAWN',
        to: whoMustStop(step, task, move),
        advice: 'Stop any work on it.',
      }
    case 'release':
      return {
        kind: 'TASK_RELEASED',
        // The leader is told too, because only the leader can give the task out again.
        to: [creatorOf(task), leadOf(task.party)],
        advice: `The leader can give it to someone with taskAssign(${id}).`,
      }
    case 'lapse':
      return {
        kind: 'TASK_LAPSED',
        to: [leadOf(task.party), former],
        advice: `That attempt is over. Unless someone has taken it since, the leader can give it out with taskAssign(${id}).`,
      }
    case 'block':
      return { kind: 'TASK_BLOCKED', to: [creatorOf(task)], advice: 'Its note says why.' }
    case 'submit':
      return {
        kind: 'TASK_SUBMITTED',
        to: reviewersOf(task, othersThan(step, task.party, task.assigneeId)),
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

export function wakeForMove(step: WakingStep, task: LockedTask, move: Move): void {
  const plannerIsAsked = task.planStatus === 'NEEDED' && participant(task.party, task.plannerId)
  if (move.action === 'assign' && !plannerIsAsked) wakeWhoActsFirst(step, task, move.summary)
  const ended = ENDED.includes(task.status)
  const woken = ended ? wakeDependents(step, task) : []
  if (ended) step.hooks.onTaskEnded(step, task, woken)

  const news = newsOf(step, task, move)
  if (!news) return
  const { kind } = news
  // Anyone's command may find that a lease has run out, so the guild sends that news and not the
  // caller.
  const lapsed = kind === 'TASK_LAPSED'
  // The request for a lesson must arrive even if this command sent its recipient something else, or
  // the recipient is the caller.
  const owed = kind === 'LESSONS_REQUESTED'
  // The same command may also tell whoever must stop that the task above has ended.
  const hasOwnCause = lapsed || owed || kind === 'TASK_WITHDRAWN'
  const told = kind === 'TASK_COMPLETED' ? woken : []
  wakeForTask(lapsed ? asTheGuild(step) : step, task, {
    kind,
    cause: hasOwnCause ? `${step.commandLog.id} ${kind} ${task.id}` : undefined,
    summary: `${move.summary} ${news.advice}`,
    to: news.to.filter((each) => each && !told.includes(each.actorId)),
    evenTheCaller: owed,
  })
}
