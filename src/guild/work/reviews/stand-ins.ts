import type { Step } from '../../kernel/command.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { leadOf, lockPartyById } from '../parties/parties.js'
import { type LockedTask, taskName } from '../tasks/changes.js'
import { readyAmong } from '../tasks/readiness.js'
import { assigneeOf, distillerOf, plannerOf, reviewersOf } from '../tasks/responsible.js'
import { UNFINISHED } from '../tasks/transitions.js'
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

async function turnOf(step: Step, task: LockedTask): Promise<Turn> {
  const { party } = task
  if (task.status === 'COMPLETED') {
    return { task, kind: 'LESSONS_REQUESTED', responsible: [distillerOf(task) ?? leadOf(party)] }
  }
  if (task.escalated)
    return { task, kind: 'TASK_ESCALATED', responsible: await decidersOf(step, party) }
  if (task.planStatus === 'NEEDED') {
    const planner = plannerOf(task) ?? (task.plannerId ? leadOf(party) : undefined)
    return { task, kind: 'PLAN_REQUESTED', responsible: planner ? [planner] : [] }
  }
  const { subject, others } = await submissionOf(step, task)
  const kind = subject === 'PLAN' ? 'PLAN_SUBMITTED' : 'TASK_SUBMITTED'
  return { task, kind, responsible: reviewersOf(task, others) }
}

/** Finds whom each plan, start, review, decision and lesson of a party waits for. */
export async function waitingTurns(step: Step, party: LockedParty): Promise<Turn[]> {
  const tasks = await step.tx.task.findMany({
    where: {
      partyId: party.id,
      OR: [
        { status: { in: UNFINISHED }, planStatus: { in: ['NEEDED', 'IN_REVIEW'] } },
        { status: 'IN_REVIEW', derived: false },
        { status: 'COMPLETED', distillerId: { not: null }, closedAt: null },
      ],
    },
    orderBy: { id: 'asc' },
  })
  const turns: Turn[] = []
  for (const task of tasks) turns.push(await turnOf(step, { ...task, party }))

  const assigned = await step.tx.task.findMany({
    where: { partyId: party.id, status: 'ASSIGNED' },
    orderBy: { id: 'asc' },
  })
  for (const row of await readyAmong(step.tx, assigned)) {
    const task = { ...row, party }
    const assignee = assigneeOf(task)
    if (assignee) turns.push({ task, kind: 'TASK_ASSIGNED', responsible: [assignee] })
  }
  return turns
}

export async function wakeForTurn(
  step: WakingStep,
  { task, kind, responsible }: Turn,
  happened: string,
): Promise<void> {
  const cause = `${step.commandLog.id} stand in ${task.id}`
  if (kind === 'TASK_ESCALATED') return askToDecide(step, task, responsible, cause)
  const summary = `${happened}, and ${taskName(task)} waits for you now. ${ADVICE[kind](task)}`
  await wakeForTask(step, task, { kind, cause, summary, to: responsible, evenTheCaller: true })
}

/**
 * Wakes those to whom a step has fallen. Call it after the change, with the turns from before it.
 */
export async function wakeStandIns(step: WakingStep, before: Turn[]): Promise<void> {
  const partyId = before[0]?.task.partyId
  if (!partyId) return
  const formerlyResponsible = new Map(before.map(({ task, responsible }) => [task.id, responsible]))
  // The party is read again, because the command's copy may lag behind what the command has
  // written.
  const party = await lockPartyById(step.tx, partyId)

  for (const { task, kind, responsible } of await waitingTurns(step, party)) {
    const formerIds = formerlyResponsible.get(task.id)?.map((holding) => holding.actorId) ?? []
    const standIns = responsible.filter((holding) => !formerIds.includes(holding.actorId))
    await wakeForTurn(step, { task, kind, responsible: standIns }, 'The party has changed')
  }
}
