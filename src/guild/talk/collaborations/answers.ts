import type { Collaboration, InboxItem, Message, Task } from '../../../platform/database/models.js'
import { sightOf } from '../../inbox/seen.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Act, Step } from '../../kernel/step.js'
import { type LockedRoom, roomOfParty } from '../../work/parties/party-room.js'
import { isOverdue } from '../../work/tasks/subtasks-of-collaboration.js'
import { unfinishedSubtasksOf } from '../../work/tasks/task-store.js'
import { isOnEarlierItem, unclosedIn } from './collaboration-store.js'
import { updateCollaboration } from './collaborations.js'
import { ask, askForSummary, close, startClock } from './phases.js'

// This file decides what counts as an agent's answer in a collaboration, and what follows from one.

function waitsFor({ status, mode, agentIds, awaitedIds }: Collaboration, agentId: string): boolean {
  if (status === 'SUMMING_UP') return agentIds[0] === agentId
  return mode === 'SERIAL' ? awaitedIds[0] === agentId : awaitedIds.includes(agentId)
}

function hasSubtaskLeft(step: Step, collaboration: Collaboration, agentId: string): boolean {
  return unfinishedSubtasksOf(step, collaboration).some((task) => task.assigneeId === agentId)
}

/** An agent with a subtask left has not answered yet, whatever it says. */
function markAnswered(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  agentId: string,
): void {
  const { awaitedIds, answeredIds } = collaboration
  if (!awaitedIds.includes(agentId)) return
  if (hasSubtaskLeft(step, collaboration, agentId)) return
  updateCollaboration(step, room, collaboration, {
    awaitedIds: awaitedIds.filter((id) => id !== agentId),
    answeredIds: [...answeredIds, agentId],
  })
}

function moveOn(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  answererId: string | null,
  wokenIds: readonly string[] = [],
): InboxItem[] {
  const [asked] = collaboration.awaitedIds
  if (answererId) markAnswered(step, room, collaboration, answererId)
  const [next] = collaboration.awaitedIds
  if (!next) {
    const working = unfinishedSubtasksOf(step, collaboration).length > 0
    return working ? [] : askForSummary(step, room, collaboration)
  }
  if (collaboration.mode === 'PARALLEL' || next === asked) return []
  startClock(step, room, collaboration)
  // If the next agent was just woken for its subtask, it answers by completing that, and is not
  // asked a second time.
  if (wokenIds.includes(next) && hasSubtaskLeft(step, collaboration, next)) return []
  return ask(step, room, collaboration, next)
}

/**
 * A message answers the collaboration that it replies to, or else the oldest that waits for its
 * sender. A sender with `hearsRoom` learns of requests in the room, and may never read an inbox.
 */
export function takeAnswer(
  act: Act,
  room: LockedRoom,
  message: Message,
  hearsRoom: boolean,
): InboxItem[] {
  const { now, caller } = act
  if (!caller.agent) return []
  const unclosed = unclosedIn(act, room)
  const named = unclosed.filter((each) => each.messageId === message.replyToId)
  const collaboration = (named.length > 0 ? named : unclosed).find(
    (each) => waitsFor(each, caller.rootId) && !isOverdue(each, now),
  )
  if (!collaboration) return []
  if (collaboration.status === 'OPEN') {
    // This message is about the older item. Counting it as the answer would withdraw a request that
    // its sender has never read.
    const mayBeAboutOlder = !hearsRoom && named.length === 0
    if (mayBeAboutOlder && isOnEarlierItem(act, collaboration, caller.rootId)) return []
    return moveOn(act, room, collaboration, caller.rootId)
  }
  // A coordinator that has yet to read the request to sum up is still giving its first answer.
  const request = sightOf(act, collaboration.id, ['COLLABORATION_SUM_UP'], act.acting.holding)
  return hearsRoom || request !== 'unseen' ? close(act, room, collaboration, message) : []
}

/** Completing one's last subtask is an answer too. `wokenIds` are those whose tasks it made ready. */
export function takeEndOfSubtask(
  step: WakingStep,
  task: Task & { party: LockedParty },
  wokenIds: readonly string[],
): void {
  if (!task.collaborationId) return
  const room = roomOfParty(step, task.party)
  const collaboration = unclosedIn(step, room).find(({ id }) => id === task.collaborationId)
  if (collaboration?.status !== 'OPEN' || isOverdue(collaboration, step.now)) return
  const answererId = task.status === 'COMPLETED' ? task.assigneeId : null
  moveOn(step, room, collaboration, answererId, wokenIds)
}
