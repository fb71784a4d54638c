import type { Task } from '../../../platform/database/models.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { leadOf } from '../parties/parties.js'
import { type LockedTask, taskName } from '../tasks/changes.js'
import { isReady } from '../tasks/readiness.js'
import { assigneeOf, distillerOf, plannerOf, reviewersOf } from '../tasks/responsible.js'
import { tasksToClose, unfinishedTasks } from '../tasks/task-store.js'
import {
  howToClose,
  howToPlan,
  howToReviewPlan,
  howToReviewResult,
  howToStart,
  wakeForTask,
} from '../tasks/wake-ups.js'
import { submissionOf } from './pending.js'
import { askToDecide, decidersOf } from './verdicts.js'

// When a party changes, a step that waited for one actor can fall to another, who must then be
// woken.

const ADVICE = {
  TASK_ASSIGNED: howToStart,
  PLAN_REQUESTED: howToPlan,
  PLAN_SUBMITTED: howToReviewPlan,
  TASK_SUBMITTED: howToReviewResult,
  LESSONS_REQUESTED: howToClose,
}

interface Turn {
  task: LockedTask
  kind: keyof typeof ADVICE | 'TASK_ESCALATED'
  responsible: Holding[]
}

function turnOf(step: Step, task: LockedTask): Turn {
  const { party } = task
  if (task.status === 'COMPLETED') {
    return { task, kind: 'LESSONS_REQUESTED', responsible: [distillerOf(task) ?? leadOf(party)] }
  }
  if (task.escalated) return { task, kind: 'TASK_ESCALATED', responsible: decidersOf(step, party) }
  if (task.planStatus === 'NEEDED') {
    const planner = plannerOf(task) ?? (task.plannerId ? leadOf(party) : undefined)
    return { task, kind: 'PLAN_REQUESTED', responsible: planner ? [planner] : [] }
  }
  const { subject, others } = submissionOf(step, task)
  const kind = subject === 'PLAN' ? 'PLAN_SUBMITTED' : 'TASK_SUBMITTED'
  return { task, kind, responsible: reviewersOf(task, others) }
}

function waitsForPlanOrReview({ status, planStatus, derived }: Task): boolean {
  return (
    planStatus === 'NEEDED' || planStatus === 'IN_REVIEW' || (status === 'IN_REVIEW' && !derived)
  )
}

/** Finds whom each plan, start, review, decision and lesson of a party waits for. */
export function waitingTurns(step: Step, party: LockedParty): Turn[] {
  const unfinished = unfinishedTasks(step, party)
  const turns = [...unfinished.filter(waitsForPlanOrReview), ...tasksToClose(step, party)]
    .toSorted((one, other) => (one.id < other.id ? -1 : 1))
    .map((task) => turnOf(step, task))
  for (const task of unfinished) {
    const assignee = task.status === 'ASSIGNED' && isReady(step, task) && assigneeOf(task)
    if (assignee) turns.push({ task, kind: 'TASK_ASSIGNED', responsible: [assignee] })
  }
  return turns
}

export function wakeForTurn(
  step: WakingStep,
  { task, kind, responsible }: Turn,
  happened: string,
): void {
  const cause = `${step.commandLog.id} stand in ${task.id}`
  if (kind === 'TASK_ESCALATED') return askToDecide(step, task, responsible, cause)
  const summary = `${happened}, and ${taskName(task)} waits for you now. ${ADVICE[kind](task)}`
  wakeForTask(step, task, { kind, cause, summary, to: responsible, evenTheCaller: true })
}

/**
 * Wakes those to whom a step has fallen. Call it after the change, with the turns from before it.
 */
export function wakeStandIns(step: WakingStep, before: Turn[]): void {
  const party = before[0]?.task.party
  if (!party) return
  const formerlyResponsible = new Map(before.map(({ task, responsible }) => [task.id, responsible]))

  for (const { task, kind, responsible } of waitingTurns(step, party)) {
    const formerIds = formerlyResponsible.get(task.id)?.map((holding) => holding.actorId) ?? []
    const standIns = responsible.filter((holding) => !formerIds.includes(holding.actorId))
    wakeForTurn(step, { task, kind, responsible: standIns }, 'The party has changed')
  }
}
