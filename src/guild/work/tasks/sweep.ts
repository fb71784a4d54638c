import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { type LockedTask, taskName } from './changes.js'
import { moveTask } from './move.js'
import { UNFINISHED } from './transitions.js'

// This file updates a party's board when the party itself changes.

export async function unfinishedTasks({ tx }: Step, party: LockedParty): Promise<LockedTask[]> {
  const tasks = await tx.task.findMany({
    where: { partyId: party.id, status: { in: UNFINISHED } },
    orderBy: { id: 'asc' },
  })
  return tasks.map((task) => ({ ...task, party }))
}

export async function reopenTasksOf(
  step: Step,
  party: LockedParty,
  actorIds: string[],
): Promise<void> {
  for (const task of await unfinishedTasks(step, party)) {
    if (!task.assigneeId || !actorIds.includes(task.assigneeId)) continue
    const summary = `${taskName(task)} is open again, because its assignee left.`
    await moveTask(step, task, 'release', { summary, quiet: true })
  }
}

/**
 * Tasks are cancelled oldest first. So a parent is cancelled before the end of its children could
 * complete it.
 */
export async function cancelAllTasks(step: Step, party: LockedParty): Promise<void> {
  for (const task of await unfinishedTasks(step, party)) {
    await moveTask(step, task, 'cancel', {
      summary: `${taskName(task)} was cancelled with its ${party.quest ? 'quest' : 'party'}.`,
      quiet: true,
    })
  }
}

/** Work under way starts again with the successor. A result that waits for review keeps waiting. */
export async function handOverTasks(
  step: Step,
  party: LockedParty,
  fromId: string,
  successor: Holding & { name: string },
): Promise<void> {
  const { actorId: assigneeId, onBehalfOfId, name } = successor
  const unfinished = { partyId: party.id, status: { in: UNFINISHED } }
  for (const role of ['reviewerId', 'plannerId', 'distillerId'] as const) {
    const owed = role === 'distillerId' ? { partyId: party.id, closedAt: null } : unfinished
    await step.tx.task.updateMany({
      where: { ...owed, [role]: fromId },
      data: { [role]: assigneeId, partyEpoch: party.epoch },
    })
  }
  await step.tx.task.updateMany({
    where: { ...unfinished, assigneeId: fromId, status: 'IN_REVIEW' },
    data: { assigneeId, onBehalfOfId, partyEpoch: party.epoch },
  })
  for (const task of await unfinishedTasks(step, party)) {
    if (task.assigneeId !== fromId) continue
    const summary = `${taskName(task)} was handed over to ${name}.`
    await moveTask(step, task, 'assign', { assigneeId, onBehalfOfId, summary, quiet: true })
  }
  // Nobody may review their own task. So that review is left with the one who has gone, which makes
  // it fall to someone else.
  await step.tx.task.updateMany({
    where: { ...unfinished, assigneeId, reviewerId: assigneeId },
    data: { reviewerId: fromId },
  })
}
