import type { Collaboration, InboxItem, Message } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { type WakeUp, wake } from '../../inbox/wake.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { isOverdue } from '../../work/tasks/subtasks-of-collaboration.js'
import { linksOf, lockRoomIfFound, ROOM_PARTS, roomName } from '../rooms/rooms.js'
import { partyOfCollaboration, unclosedIn } from './collaboration-store.js'
import {
  announceInCollaboration,
  attendeesAmong,
  type CollaborationChanges,
  handlesOf,
  nextDue,
  updateCollaboration,
} from './collaborations.js'

// These are the steps of a collaboration: asking its agents, asking for the summary, and closing.

export function startClock(
  step: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  changes: CollaborationChanges = {},
): void {
  const dueAt = nextDue(step, room, collaboration)
  updateCollaboration(step, room, collaboration, { ...changes, dueAt })
  if (dueAt) setTimeUpTimer(step, collaboration.id, dueAt)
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
): InboxItem[] {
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

export function askForSummary(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
): InboxItem[] {
  const { agentIds, answeredIds } = collaboration
  startClock(step, room, collaboration, { status: 'SUMMING_UP', awaitedIds: [] })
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
function markClosed(
  step: Step,
  room: LockedRoom,
  collaboration: Collaboration,
  summaryMessageId?: string,
): string {
  const closed = {
    status: 'CLOSED',
    awaitedIds: [],
    dueAt: null,
    summaryMessageId,
  } satisfies CollaborationChanges
  updateCollaboration(step, room, collaboration, closed)
  const summary = `The collaboration in ${roomName(room)} has closed ${summaryMessageId ? 'with' : 'without'} a summary.`
  announceInCollaboration(step, room, collaboration, { kind: 'COLLABORATION_CLOSED', summary })
  return summary
}

export function close(
  step: WakingStep,
  room: LockedRoom,
  collaboration: Collaboration,
  summary?: Message,
): InboxItem[] {
  const happened = markClosed(step, room, collaboration, summary?.id)
  return wake(step, {
    ...about(room, collaboration),
    kind: 'COLLABORATION_CLOSED',
    summary: `${happened} Read ${summary ? 'the message' : "the answers in the party's room"}.`,
    to: attendeesAmong(room, [collaboration.openerId]),
    messageId: summary?.id ?? collaboration.messageId,
  })
}

function timeUp(step: Step, room: LockedRoom, collaboration: Collaboration): void {
  const [, ...rest] = collaboration.awaitedIds
  const [next] = rest
  if (collaboration.status === 'SUMMING_UP') {
    close(step, room, collaboration)
  } else if (collaboration.mode === 'SERIAL' && next) {
    startClock(step, room, collaboration, { awaitedIds: rest })
    ask(step, room, collaboration, next)
  } else {
    askForSummary(step, room, collaboration)
  }
}

const setTimeUpTimer = timer('collaborationTimeUp', (step, id) => {
  const room = lockRoomIfFound(step, partyOfCollaboration(id, ...ROOM_PARTS))
  const collaboration = room && unclosedIn(step, room).find((each) => each.id === id)
  if (!collaboration || !isOverdue(collaboration, step.now)) return false
  timeUp(step, room, collaboration)
  return true
})

/** Call it when a room is stopped or resumed. */
export function restartCollaborationClocks(step: Step, room: LockedRoom): void {
  for (const each of unclosedIn(step, room)) startClock(step, room, each)
}

/** The end of the party wakes everyone in it, so this wakes nobody. */
export function closeCollaborationsWithParty(step: Step, room: LockedRoom): void {
  for (const each of unclosedIn(step, room)) markClosed(step, room, each)
}
