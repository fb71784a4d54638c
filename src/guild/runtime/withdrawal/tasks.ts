import type { InboxItem } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { moderatorIds } from '../../inbox/items.js'
import type { Step } from '../../kernel/command.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import { participants, readParties } from '../../work/parties/parties.js'
import { submissionOf } from '../../work/reviews/pending.js'
import { responsiblePerson } from '../../work/reviews/verdicts.js'
import type { LockedTask } from '../../work/tasks/changes.js'
import { responsibleFor } from '../../work/tasks/deadlines.js'
import { lacksPlan, readyAmong } from '../../work/tasks/readiness.js'
import {
  assigneeOf,
  creatorOf,
  distillerOf,
  plannerOf,
  reviewersOf,
} from '../../work/tasks/responsible.js'
import { ENDED, STARTABLE } from '../../work/tasks/transitions.js'
import { type Rule, rule, type StandsFor } from './rule.js'

// These rules say for whom an item about a task still stands.

type TaskNow = LockedTask & {
  isReady: boolean
  hasEnded: boolean
  /**
   * Who answers for the task. It is cached, because finding out reads the whole tree, and each of
   * them has a reminder to check.
   */
  responsible?: Holding[]
}

const TASK = rowOf('Task', 'task')

async function readTasks({ tx }: Step, ids: string[]): Promise<Map<string, TaskNow>> {
  const tasks = await readRows(tx, TASK)`/* readTasks */
    SELECT ${TASK.json} FROM tasks AS task WHERE id = ${anyId(ids)}`
  const partyIds = tasks.map((task) => task.partyId)
  const parties = byId(await readParties(tx, partyIds))
  const unstarted = tasks.filter(({ status }) => STARTABLE.includes(status))
  const ready = new Set(await readyAmong(tx, unstarted))
  return byId(
    tasks.flatMap((task) => {
      const party = parties.get(task.partyId)
      const facts = { isReady: ready.has(task), hasEnded: ENDED.includes(task.status) }
      return party ? { ...task, ...facts, party } : []
    }),
  )
}

function taskRule(
  stands: (task: TaskNow, item: InboxItem, step: Step) => StandsFor | Promise<StandsFor>,
  request?: Rule['request'],
): Rule {
  return rule(readTasks, stands, request)
}

/**
 * An agent that read the item and started the task keeps the item until that attempt is over,
 * because the item is what brings it back to the work after a crash. Only an agent's work has a
 * lease.
 */
function isBeingCarriedOut(task: TaskNow, { seenAt, taskAttempt }: InboxItem): boolean {
  return seenAt !== null && task.leaseExpiresAt !== null && task.attempt - 1 === taskAttempt
}

export const toWork = taskRule((task, item) => {
  if (task.status === 'IN_PROGRESS') return isBeingCarriedOut(task, item) && [assigneeOf(task)]
  const isAsItWas = task.status === item.taskStatus && task.attempt === item.taskAttempt
  if (!isAsItWas || !task.isReady) return false
  return task.status === 'OPEN' ? participants(task.party) : [assigneeOf(task)]
})

export const toPlan = taskRule((task) => {
  if (task.hasEnded || task.planStatus !== 'NEEDED') return false
  const planner = plannerOf(task)
  return planner ? [planner] : participants(task.party)
})

function toReview(isWaiting: (task: TaskNow) => boolean): Rule {
  return taskRule(async (task, _item, step) => {
    if (task.hasEnded || task.escalated || !isWaiting(task)) return false
    return reviewersOf(task, (await submissionOf(step, task)).others)
  })
}

export const toReviewPlan = toReview((task) => task.planStatus === 'IN_REVIEW')
export const toReviewResult = toReview((task) => task.status === 'IN_REVIEW')

export const toDecide = taskRule(async (task, _item, step) => {
  if (!task.escalated) return false
  const personId = await responsiblePerson(step, task.party)
  return [...(personId ? [personId] : []), ...(await moderatorIds(step))].map(inPerson)
})

export const toClose = taskRule(
  (task) => task.status === 'COMPLETED' && !task.closedAt && [distillerOf(task)],
)

/**
 * `remindAt` tells which reminder is current. It equals the deadline once the first has gone out,
 * and is null after the second.
 */
export const toMeetDeadline = taskRule(async (task, { kind }, step) => {
  if (task.hasEnded || !task.deadline) return false
  task.responsible ??= await responsibleFor(step, task)
  if (kind === 'TASK_DUE_SOON') {
    return task.remindAt?.getTime() === task.deadline.getTime() && task.responsible
  }
  return task.remindAt === null && [...task.responsible, creatorOf(task)]
})

export const toReadAgain = taskRule(
  (task, { taskStatus }) => {
    if (task.status === 'IN_PROGRESS') return [assigneeOf(task)]
    if (task.status !== taskStatus) return false
    if (!lacksPlan(task)) return [assigneeOf(task)]
    return task.planStatus === 'NEEDED' && [plannerOf(task)]
  },
  (item) => item.summary,
)

/** An item that says to stop work is withdrawn once its recipient has the task again. */
export const toStop = taskRule(
  (task, { recipientId }) => task.hasEnded || task.assigneeId !== recipientId,
)

export const toUnblock = taskRule((task) => task.status === 'BLOCKED' && participants(task.party))

export const toGiveOut = taskRule(
  (task) => task.status === 'OPEN' && !task.derived && participants(task.party),
)

export const whileCompleted = taskRule((task) => task.status === 'COMPLETED')

export const toHelp = taskRule(
  async (task, { helpRequestId, recipientId }, { tx }) => {
    if (task.hasEnded || !helpRequestId) return false
    const { outside, answers } = await tx.helpRequest.findUniqueOrThrow({
      where: { id: helpRequestId },
      select: {
        outside: true,
        answers: { where: { authorId: recipientId }, select: { id: true } },
      },
    })
    return answers.length === 0 && (outside || participants(task.party))
  },
  (item) => item.helpRequestId ?? '',
)

export const toReadAnswers = taskRule(
  (task) => !task.hasEnded && participants(task.party),
  (item) => item.id,
)
