import type { Collaboration, InboxItem, Message, Task } from '../../../platform/database/models.js'
import { sightOf } from '../../inbox/seen.js'
import type { Act } from '../../kernel/command.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { type LockedRoom, roomOfParty } from '../../work/parties/party-room.js'
import { isOverdue } from '../../work/tasks/subtasks-of-collaboration.js'
import { unclosedIn, unfinishedSubtasks, updateCollaboration } from './collaborations.js'
import { ask, askForSummary, close, startClock } from './phases.js'

// This file decides what counts as an agent's answer in a collaboration, and what follows from one.

function waitsFor({ status, mode, agentIds, awaitedIds }: Collaboration, agentId: string): boolean {
  if (status === 'SUMMING_UP') return agentIds[0] === agentId
  return mode === 'SERIAL' ? awaitedIds[0] === agentId : awaitedIds.includes(agentId)
}

/** An agent with a subtask left has not answered yet, whatever it says. */
async function markAnswered(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  agentId: string,
): Promise<void> {
  const { awaitedIds, answeredIds } = collaboration
  if (!awaitedIds.includes(agentId)) return
  if ((await unfinishedSubtasks(step, collaboration, agentId)) > 0) return
  await updateCollaboration(step, room, collaboration, {
    awaitedIds: awaitedIds.filter((id) => id !== agentId),
    answeredIds: [...answeredIds, agentId],
  })
}

async function moveOn(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  answererId: string | null,
  wokenIds: readonly string[] = [],
): Promise<InboxItem[]> {
  const [asked] = collaboration.awaitedIds
  if (answererId) await markAnswered(step, room, collaboration, answererId)
  const [next] = collaboration.awaitedIds
  if (!next) {
    const working = (await unfinishedSubtasks(step, collaboration)) > 0
    return working ? [] : askForSummary(step, room, collaboration)
  }
  if (collaboration.mode === 'PARALLEL' || next === asked) return []
  await startClock(step, room, collaboration)
  // If the next agent was just woken for its subtask, it answers by completing that, and is not
  // asked a second time.
  if (wokenIds.includes(next) && (await unfinishedSubtasks(step, collaboration, next)) > 0)
    return []
  return ask(step, room, collaboration, next)
}

/**
 * Whether the caller is still busy with an older inbox item, and has not yet read the request for
 * its part.
 */
async function isOnEarlierItem({ tx, caller }: Act, { id }: Collaboration): Promise<boolean> {
  const mine = { recipientId: caller.rootId, deliveredAt: { not: null } }
  const unread = await tx.inboxItem.findFirst({
    where: { ...mine, subjectId: id, seenAt: null, acknowledgedAt: null },
  })
  if (!unread) return false
  // An item is withdrawn as soon as its order is carried out, while its reader may still have
  // something to say about it.
  const unfinished = [
    { acknowledgedAt: null },
    { withdrawnAt: { not: null }, seenAt: { not: null } },
  ]
  const earlier = { ...mine, position: { lt: unread.position }, OR: unfinished }
  return (await tx.inboxItem.findFirst({ where: earlier })) !== null
}

/**
 * A message answers the collaboration that it replies to, or else the oldest that waits for its
 * sender. A sender with `hearsRoom` learns of requests in the room, and may never read an inbox.
 */
export async function takeAnswer(
  act: Act,
  room: LockedRoom,
  message: Message,
  hearsRoom: boolean,
): Promise<InboxItem[]> {
  const { now, caller } = act
  if (!caller.agent) return []
  const unclosed = await unclosedIn(act, room)
  const named = unclosed.filter((each) => each.messageId === message.replyToId)
  const collaboration = (named.length > 0 ? named : unclosed).find(
    (each) => waitsFor(each, caller.rootId) && !isOverdue(each, now),
  )
  if (!collaboration) return []
  if (collaboration.status === 'OPEN') {
    // This message is about the older item. Counting it as the answer would withdraw a request that
    // its sender has never read.
    if (!hearsRoom && named.length === 0 && (await isOnEarlierItem(act, collaboration))) return []
    return moveOn(act, room, collaboration, caller.rootId)
  }
  // A coordinator that has yet to read the request to sum up is still giving its first answer.
  const request = await sightOf(act, collaboration.id, ['COLLABORATION_SUM_UP'], act.acting.holding)
  return hearsRoom || request !== 'unseen' ? close(act, room, collaboration, message) : []
}

/** Completing one's last subtask is an answer too. `wokenIds` are those whose tasks it made ready. */
export async function takeEndOfSubtask(
  step: WakingStep,
  task: Task & { party: LockedParty },
  wokenIds: readonly string[],
): Promise<void> {
  if (!task.collaborationId) return
  const where = { id: task.collaborationId }
  const collaboration = await step.tx.collaboration.findUniqueOrThrow({ where })
  if (collaboration.status !== 'OPEN' || isOverdue(collaboration, step.now)) return
  const answererId = task.status === 'COMPLETED' ? task.assigneeId : null
  await moveOn(step, await roomOfParty(step, task.party), collaboration, answererId, wokenIds)
}
