import type { Prisma, Task, TaskStatus } from '../../platform/database/models.js'
import { quoted } from '../../platform/text.js'
import type { Step } from '../core/command.js'
import type { ActivityKind } from '../core/event-kinds.js'
import { transition } from '../core/state-machine.js'
import { holdingsNow } from '../delegations/holder.js'
import type { LockedParty } from '../parties/parties.js'
import { ENDED, TASK_TRANSITIONS, type TaskAction } from './transitions.js'
import { wakeForMove } from './wake-ups.js'

export type LockedTask = Task & { party: LockedParty }

const EVENT_OF: Record<TaskAction, ActivityKind> = {
  assign: 'TASK_ASSIGNED',
  release: 'TASK_RELEASED',
  cancel: 'TASK_CANCELLED',
  start: 'TASK_STARTED',
  progress: 'TASK_PROGRESSED',
  block: 'TASK_BLOCKED',
  complete: 'TASK_COMPLETED',
  submit: 'TASK_SUBMITTED',
  approve: 'TASK_COMPLETED',
  sendBack: 'TASK_SENT_BACK',
  lapse: 'TASK_LAPSED',
}

export function taskName(task: Task): string {
  return `${task.code} ${quoted(task.title)}`
}

/** Refuses unless the action is possible now. Commands call it before their finer checks. */
export function nextStatus(task: Task, action: TaskAction): TaskStatus {
  return transition(TASK_TRANSITIONS, { name: task.code, status: task.status }, action)
}

/** An ended task is read as it was written, so one that has passed to a member must say so. */
async function finalAssignment(
  step: Step,
  { assigneeId, onBehalfOfId }: Task,
): Promise<Prisma.TaskUncheckedUpdateInput> {
  const [held] = assigneeId ? await holdingsNow(step, [{ actorId: assigneeId, onBehalfOfId }]) : []
  return { assigneeId: held?.actorId, onBehalfOfId: held?.onBehalfOfId }
}

type Changes = Prisma.TaskUncheckedUpdateInput & {
  summary: string
  /** For a move that is part of a larger change, which has its own wake-up. */
  quiet?: boolean
}

/** The only writer of a task after its creation. It tells the party, and updates the locked task. */
export async function moveTask(
  step: Step,
  task: LockedTask,
  action: TaskAction,
  { summary, quiet, ...changes }: Changes,
): Promise<void> {
  const { tx, now, trail } = step
  const { party, assigneeId: formerAssignee } = task
  const status = nextStatus(task, action)
  if (task.status === 'IN_REVIEW' && status !== 'COMPLETED') {
    await tx.deliverable.updateMany({ where: { taskId: task.id }, data: { superseded: true } })
  }
  const unassigned = status === 'OPEN' ? { assigneeId: null, onBehalfOfId: null, progress: 0 } : {}
  const settled = ENDED.includes(status) ? await finalAssignment(step, task) : {}
  const data = { leaseExpiresAt: null, ...unassigned, ...settled, ...changes }
  const moved = await tx.task.update({
    where: { id: task.id },
    data: { ...data, status, partyEpoch: party.epoch, updatedAt: now },
  })
  Object.assign(task, moved)

  trail.emit({
    kind: EVENT_OF[action],
    summary,
    to: 'party',
    party,
    questId: party.quest?.id,
    taskId: task.id,
    targetId: task.assigneeId ?? formerAssignee,
    actorId: action === 'lapse' ? null : undefined,
  })
  if (!quiet) await wakeForMove(step, task, { action, summary, formerAssigneeId: formerAssignee })
}
