import { z } from 'zod'
import { type PlanStatus } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { HeldRight } from '../../kernel/rights.js'
import { asParticipant, leadOf } from '../parties/parties.js'
import { changeTask, type LockedTask, taskName } from '../tasks/changes.js'
import { refuseIfEscalated } from '../tasks/move.js'
import { plannerOf, reviewersOf } from '../tasks/responsible.js'
import { loadTask } from '../tasks/task-store.js'
import { lockTask, taskReference } from '../tasks/tasks.js'
import { howToReviewPlan, wakeForTask } from '../tasks/wake-ups.js'
import { submissionOf } from './pending.js'
import { nextPlanStatus } from './plan-status.js'
import { letPass } from './verdicts.js'

const MOST_REVISIONS = 50

/** The leader may stand in for a planner who does not answer. */
function asPlanner(task: LockedTask): HeldRight {
  const planner = plannerOf(task)
  if (!planner) return asParticipant(task.party)
  const message = `Only the planner of ${task.code}, or the leader, can write its plan. Leave it to them.`
  return { holdings: [planner, leadOf(task.party)], otherwise: new Refusal('FORBIDDEN', message) }
}

/** Returns the status that a new plan gets, or refuses if the task takes none now. */
export function requirePlanWanted(task: LockedTask): PlanStatus {
  const planStatus = nextPlanStatus(task, 'submit')
  refuseIfEscalated(task)
  return planStatus
}

export const planSubmit = command({
  name: 'planSubmit',
  description:
    "As its planner, sends a task's plan to its reviewer, who by default is the leader. It replaces one that waits.",
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    text: prose(LIMITS.text).describe('The plan.'),
    verifyCommand: optional(prose(LIMITS.note)).describe(
      'A command that shows whether the work is done. The guild never runs it.',
    ),
  }),
  load: loadTask,
  subject: lockTask,
  right: asPlanner,
  terms: (task) => ({ words: `submit a plan for ${taskName(task)}`, weight: 'own work' }),
  decide(act, { text, verifyCommand }, task) {
    const { copy, now, caller } = act
    const planStatus = requirePlanWanted(task)
    const revision = task.planRevision + 1
    if (revision > MOST_REVISIONS) {
      throw new Refusal(
        'LIMIT_REACHED',
        `A plan has at most ${MOST_REVISIONS} revisions. Ask the leader to replace the task with a new one.`,
      )
    }

    const plan = { revision, authorId: caller.rootId, text, verifyCommand }
    copy.insert('Plan', { ...plan, taskId: task.id, createdAt: now })
    const summary = `${at(caller)} submitted revision ${revision} of the plan of ${taskName(task)}.`
    changeTask(
      act,
      task,
      { kind: 'PLAN_SUBMITTED', summary },
      { planStatus, planRevision: revision },
    )

    const submission = submissionOf(act, task)
    // Without a reviewer the leader judges the plan, so a plan that the leader wrote needs no
    // review.
    const isLeadersOwn = act.acting.holding.actorId === task.party.leaderId
    if (task.reviewerId || !isLeadersOwn) {
      wakeForTask(act, task, {
        kind: 'PLAN_SUBMITTED',
        summary: `${summary} ${howToReviewPlan(task)}`,
        to: reviewersOf(task, submission.others),
      })
    } else {
      const passed = `The plan of ${taskName(task)} stands without a review, since the leader wrote it and it has no reviewer.`
      letPass(act, submission, { verdict: 'SKIPPED', summary: passed })
    }
    return { task: task.id, revision }
  },
  payload: {
    task: returns.entity('Task', 'The task.'),
    revision: returns.int('The number of this version, from 1.'),
  },
})
