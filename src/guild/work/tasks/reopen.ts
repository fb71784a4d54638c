import { z } from 'zod'
import { type Task } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { asLeader } from '../parties/parties.js'
import { DELEGATIONS } from '../parties/party-people.js'
import { ancestorsOf, dependentIdsOf } from './board.js'
import { type LockedTask, taskName } from './changes.js'
import { firstReminder, setReminderTimer } from './deadlines.js'
import { refuseCycle } from './dependencies.js'
import { refuseFullBoard } from './insert.js'
import { moveTask, nextStatus } from './move.js'
import { isReady } from './readiness.js'
import { assigneeOf } from './responsible.js'
import {
  lineageOf,
  partyOfTask,
  TASKS_IN_INBOXES,
  taskSlice,
  UNFINISHED_COUNT,
  UNFINISHED_TASKS,
} from './task-slices.js'
import { unfinishedAtOrBelow } from './task-store.js'
import { lockTask, taskReference } from './tasks.js'
import { howToStart, offerTask, wakeForTask } from './wake-ups.js'

/** `above` is a cancelled task that this one is part of, if there is one. */
export function requireReopenable(task: LockedTask, above: Task | null | undefined): void {
  const { party, code } = task
  nextStatus(task, 'reopen')
  if (party.status === 'DELIVERING') {
    const message = `${party.quest?.code} has been delivered. Its publisher can send it back with questRequestChanges, and then ${code} can be reopened.`
    throw new Refusal('INVALID_TRANSITION', message)
  }
  if (party.status === 'DISBANDED') {
    const message = `The party of ${code} has disbanded. For more work, publish a new quest.`
    throw new Refusal('INVALID_TRANSITION', message)
  }
  if (!above) return
  const message = `${code} is part of ${above.code}, which was cancelled. Add a new task with taskCreate.`
  throw new Refusal('INVALID_TRANSITION', message)
}

/**
 * Wakes whoever must redo a reopened task. If its assignee has left, the task goes back on the
 * board. If it must wait, they are woken when it is ready.
 */
function wakeWhoRedoesIt(act: Act, task: LockedTask, happened: string): void {
  const assignee = assigneeOf(task)
  if (!assignee) {
    const summary = `${taskName(task)} is open again, because its assignee left.`
    moveTask(act, task, 'release', { summary, quiet: true })
  }
  if (!isReady(act, task)) return
  const reopened = `${happened} Its note says why.`
  if (assignee) {
    const summary = `${reopened} ${howToStart(task)}`
    wakeForTask(act, task, { kind: 'TASK_REOPENED', summary, to: [assignee] })
  } else {
    offerTask(act, task, reopened)
  }
}

/**
 * Warns those whose work under way builds on the old result. That work goes on, while tasks that
 * have not started wait for the new result.
 */
function warnDependents(act: Act, task: LockedTask): void {
  const { code } = task
  const ids = lineageOf(task).flatMap((id) => dependentIdsOf(act, id))
  for (const dependent of unfinishedAtOrBelow(act, ids)) {
    if (dependent.status !== 'IN_PROGRESS' || dependent.derived) continue
    wakeForTask(act, dependent, {
      kind: 'TASK_UPDATED',
      cause: `${act.commandLog.id} builds on ${dependent.id}`,
      summary: `${code} was reopened, and ${taskName(dependent)} builds on its result. If ${code} is done again, read its new result. If not, go on without it, or send taskBlock(id: "${dependent.code}") to be woken when it is.`,
      to: [assigneeOf(dependent)],
    })
  }
}

export const taskReopen = command({
  name: 'taskReopen',
  description:
    'As the leader, gives a completed task back to its assignee, until the quest is delivered. Its result is superseded, and what waits for it waits again.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    reason: prose(LIMITS.note).describe('What is still to be done.'),
  }),
  load: ({ id }) => [
    partyOfTask(id, DELEGATIONS, UNFINISHED_COUNT, UNFINISHED_TASKS, TASKS_IN_INBOXES),
    taskSlice(id),
  ],
  subject: lockTask,
  right: (task) => asLeader(task.party),
  terms: (task) => ({ words: `reopen ${taskName(task)}`, revision: task.attempt }),
  decide(act, { reason }, task) {
    const { now, caller } = act
    const cancelledAbove = ancestorsOf(act, task).find(({ status }) => status === 'CANCELLED')
    requireReopenable(task, cancelledAbove)
    refuseFullBoard(act, task.party)

    const summary = `${at(caller)} reopened ${taskName(task)}.`
    const isStillDue = task.deadline !== null && task.deadline > now
    moveTask(act, task, 'reopen', {
      summary,
      note: reason,
      progress: 0,
      rejections: 0,
      remindAt: isStillDue ? firstReminder(now, task.deadline) : null,
    })
    refuseCycle(act, task, 'reopening')
    setReminderTimer(act, task)
    // Tasks that depend on this one must wait again, so the inbox items that say to start them must
    // be checked.
    act.changed.add(task.partyId)
    wakeWhoRedoesIt(act, task, summary)
    warnDependents(act, task)
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
