import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { parentsFirst } from './board.js'
import { taskName } from './changes.js'
import { moveTask, wantDelegationsBehind } from './move.js'
import { replaceDistillerOfCancelled, tasksToClose, unfinishedTasks } from './task-store.js'

// This file updates a party's board when the party itself changes.

export function reopenTasksOf(step: Step, party: LockedParty, actorIds: string[]): void {
  for (const task of unfinishedTasks(step, party)) {
    if (!task.assigneeId || !actorIds.includes(task.assigneeId)) continue
    const summary = `${taskName(task)} is open again, because its assignee left.`
    moveTask(step, task, 'release', { summary, quiet: true })
  }
}

/** A parent is cancelled before the end of its children could complete it. */
export function cancelAllTasks(step: Step, party: LockedParty): void {
  const unfinished = parentsFirst(step, unfinishedTasks(step, party))
  wantDelegationsBehind(step, unfinished)
  for (const task of unfinished) {
    moveTask(step, task, 'cancel', {
      summary: `${taskName(task)} was cancelled with its ${party.quest ? 'quest' : 'party'}.`,
      quiet: true,
    })
  }
}

/** Work under way starts again with the successor. A result that waits for review keeps waiting. */
export function handOverTasks(
  step: Step,
  party: LockedParty,
  fromId: string,
  successor: Holding & { name: string },
): void {
  const { actorId: assigneeId, onBehalfOfId, name } = successor
  const { copy } = step
  const partyEpoch = party.epoch
  const unfinished = unfinishedTasks(step, party)
  for (const task of [...unfinished, ...tasksToClose(step, party)]) {
    if (task.distillerId !== fromId || task.closedAt) continue
    copy.update('Task', task, { distillerId: assigneeId, partyEpoch })
  }
  replaceDistillerOfCancelled(step, party, fromId, assigneeId)
  for (const role of ['reviewerId', 'plannerId'] as const) {
    for (const task of unfinished.filter((each) => each[role] === fromId)) {
      copy.update('Task', task, { [role]: assigneeId, partyEpoch })
    }
  }
  for (const task of unfinished.filter((each) => each.assigneeId === fromId)) {
    if (task.status === 'IN_REVIEW') {
      copy.update('Task', task, { assigneeId, onBehalfOfId, partyEpoch })
    } else {
      const summary = `${taskName(task)} was handed over to ${name}.`
      moveTask(step, task, 'assign', { assigneeId, onBehalfOfId, summary, quiet: true })
    }
  }
  // Nobody may review their own task. So that review is left with the one who has gone, which makes
  // it fall to someone else.
  for (const task of unfinished) {
    if (task.assigneeId !== assigneeId || task.reviewerId !== assigneeId) continue
    copy.update('Task', task, { reviewerId: fromId })
  }
}
