import type { Collaboration, InboxItem, Message } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { type WakeUp, wake } from '../../inbox/wake.js'
import type { Step } from '../../kernel/command.js'
import type { WakingStep } from '../../kernel/hooks.js'
import { timer } from '../../kernel/timer.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { isOverdue } from '../../work/tasks/subtasks-of-collaboration.js'
import { linksOf, lockPartyRoom, roomName } from '../rooms/rooms.js'
import {
  announceInCollaboration,
  attendeesAmong,
  type CollaborationChanges,
  handlesOf,
  nextDue,
  unclosedIn,
  updateCollaboration,
} from './collaborations.js'

// These are the steps of a collaboration: asking its agents, asking for the summary, and closing.

export async function startClock(
  step: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  changes: CollaborationChanges = {},
): Promise<void> {
  const dueAt = nextDue(step, room, collaboration)
  await updateCollaboration(step, room, collaboration, { ...changes, dueAt })
  if (dueAt) await setTimeUpTimer(step, collaboration.id, dueAt)
}

function about(room: LockedRoom, { id, messageId }: Collaboration): Partial<WakeUp> {
  return { ...linksOf(room), collaborationId: id, messageId }
}

function howToAnswer(room: LockedRoom, { messageId }: Collaboration): string {
  return `messageSend to { partyId: "${room.partyId}" } with replyToId "${messageId}"`
}

/** Wakes an agent for its part. */
export function ask(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  agentId: string,
): Promise<InboxItem[]> {
  const { id, agentIds, openerId, mode } = collaboration
  const [opener = 'A person'] = handlesOf(room, [openerId])
  const asked = `${opener} asked ${listInWords(handlesOf(room, agentIds))} to work together in ${roomName(room)}.`
  const answer = `Give your answer in one ${howToAnswer(room, collaboration)}.`
  const coordinate = `You coordinate: you may give out subtasks, by taskCreate with collaborationId "${id}", and will be woken to sum up.`
  const forCoordinator = mode === 'SERIAL' ? `${coordinate} ${answer}` : coordinate
  return wake(step, {
    ...about(room, collaboration),
    kind: 'MESSAGE',
    summary: `${asked} ${agentId === agentIds[0] ? forCoordinator : answer}`,
    to: attendeesAmong(room, [agentId]),
  })
}

export async function askForSummary(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
): Promise<InboxItem[]> {
  const { agentIds, answeredIds } = collaboration
  await startClock(step, room, collaboration, { status: 'SUMMING_UP', awaitedIds: [] })
  const silentIds = agentIds.slice(1).filter((id) => !answeredIds.includes(id))
  const silent = listInWords(handlesOf(room, silentIds))
  const happened = `The collaboration in ${roomName(room)} is ready to be summed up${silent && `, with no answer from ${silent}`}.`
  announceInCollaboration(step, room, collaboration, {
    kind: 'COLLABORATION_ANSWERED',
    summary: happened,
    targetId: agentIds[0],
  })
  return wake(step, {
    ...about(room, collaboration),
    kind: 'COLLABORATION_SUM_UP',
    summary: `${happened} Read the room's context, and give your summary in one ${howToAnswer(room, collaboration)}.`,
    to: attendeesAmong(room, agentIds.slice(0, 1)),
    evenTheCaller: true,
  })
}

/** Returns what happened, in words. */
async function markClosed(
  step: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  summaryMessageId?: string,
): Promise<string> {
  const closed = {
    status: 'CLOSED',
    awaitedIds: [],
    dueAt: null,
    summaryMessageId,
  } satisfies CollaborationChanges
  await updateCollaboration(step, room, collaboration, closed)
  const summary = `The collaboration in ${roomName(room)} has closed ${summaryMessageId ? 'with' : 'without'} a summary.`
  announceInCollaboration(step, room, collaboration, { kind: 'COLLABORATION_CLOSED', summary })
  return summary
}

export async function close(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  summary?: Message,
): Promise<InboxItem[]> {
  const happened = await markClosed(step, room, collaboration, summary?.id)
  return wake(step, {
    ...about(room, collaboration),
    kind: 'COLLABORATION_CLOSED',
    summary: `${happened} Read ${summary ? 'the message' : "the answers in the party's room"}.`,
    to: attendeesAmong(room, [collaboration.openerId]),
    messageId: summary?.id ?? collaboration.messageId,
  })
}

async function timeUp(step: Step, room: LockedRoom, collaboration: Collaboration): Promise<void> {
  const [, ...rest] = collaboration.awaitedIds
  const [next] = rest
  if (collaboration.status === 'SUMMING_UP') {
    await close(step, room, collaboration)
  } else if (collaboration.mode === 'SERIAL' && next) {
    await startClock(step, room, collaboration, { awaitedIds: rest })
    await ask(step, room, collaboration, next)
  } else {
    await askForSummary(step, room, collaboration)
  }
}

const setTimeUpTimer = timer('collaborationTimeUp', async (step, id) => {
  const { partyId } = await step.tx.collaboration.findUniqueOrThrow({ where: { id } })
  const room = await lockPartyRoom(step, partyId, 'id')
  const collaboration = await step.tx.collaboration.findUniqueOrThrow({ where: { id } })
  if (!isOverdue(collaboration, step.now)) return false
  await timeUp(step, room, collaboration)
  return true
})

/** Call it when a room is stopped or resumed. */
export async function restartCollaborationClocks(step: Step, room: LockedRoom): Promise<void> {
  for (const each of await unclosedIn(step, room)) await startClock(step, room, each)
}

/** The end of the party wakes everyone in it, so this wakes nobody. */
export async function closeCollaborationsWithParty(step: Step, room: LockedRoom): Promise<void> {
  for (const each of await unclosedIn(step, room)) await markClosed(step, room, each)
}
