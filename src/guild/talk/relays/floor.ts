import { later, SECOND } from '../../../platform/clock.js'
import type { InboxItem, Message, Relay, RelayTurn } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { at } from '../../authority/identity/actors.js'
import { isMuted } from '../../inbox/room-rules.js'
import { asTheGuild, wake } from '../../inbox/wake.js'
import type { WakingStep } from '../../kernel/hooks.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act, Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { DELEGATIONS } from '../../work/parties/party-people.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { linksOf, lockRoomIfFound, ROOM_PARTS, roomName } from '../rooms/rooms.js'
import { endRelay } from './ending.js'
import { partyOfRelay, type RelayWithTurns, runningRelay } from './relay-store.js'
import { announceInRelay, causeOfTurn, turnInWords, updateRelay, updateTurn } from './relays.js'

// The server holds the floor: it alone says who speaks next, and wakes only them.

export interface Floor {
  relay: RelayWithTurns
  turn: RelayTurn
}

function readFloor(step: Step, room: LockedRoom): Floor | null {
  const relay = runningRelay(step, room)
  const turn = relay?.turns.find((each) => each.status === 'SPEAKING')
  return relay && turn ? { relay, turn } : null
}

/**
 * Leaves out anyone who has left, is muted or suspended, or has lost their delegation, since
 * waiting for them is no use.
 */
export function ableToSpeak(step: Step, room: LockedRoom): Attendee[] {
  const attendees = holdingsNow(step, room.attendees)
  return attendees.filter(
    ({ actor, actorId }) =>
      actorId === actor.id && actor.status !== 'SUSPENDED' && !isMuted(room, actorId),
  )
}

/** The clock stands still while the room is stopped. */
function startTurnClock(step: Step, room: LockedRoom, relay: Relay): void {
  const turnEndsAt = room.stopped ? null : later(step.now, relay.turnSeconds * SECOND)
  updateRelay(step, room, relay, { turnEndsAt })
  if (turnEndsAt) setTurnTimer(step, relay.id, turnEndsAt)
}

function giveFloor(
  step: WakingStep,
  room: LockedRoom,
  { relay, turn }: Floor,
  speaker: Attendee,
): InboxItem[] {
  updateTurn(step, turn, { status: 'SPEAKING' })
  startTurnClock(step, room, relay)
  announceInRelay(step, room, relay, {
    kind: 'RELAY_TURN_STARTED',
    summary: `${at(speaker.actor)} has the floor in ${roomName(room)}.`,
    targetId: speaker.actorId,
  })
  const request = turn.closing ? 'Close it with a summary or the final version' : 'Answer'
  return wake(step, {
    ...linksOf(room),
    kind: 'RELAY_TURN',
    cause: causeOfTurn(turn),
    summary: `It is your turn in the relay ${quoted(relay.topic)}: ${turnInWords(turn)}. Read relay { transcript }. ${request} within ${relay.turnSeconds} seconds, in one messageSend to { partyId: "${room.partyId}" }.`,
    to: [speaker],
    relayId: relay.id,
    messageId: relay.turns.findLast((each) => each.messageId)?.messageId,
    evenTheCaller: true,
  })
}

/** Gives the floor to the next who can take it, or ends the relay after its last turn. */
export function passFloor(step: WakingStep, room: LockedRoom, relay: RelayWithTurns): InboxItem[] {
  const speakers = ableToSpeak(step, room)
  for (const turn of relay.turns.filter((each) => each.status === 'WAITING')) {
    const speaker = speakers.find((each) => each.actorId === turn.speakerId)
    if (speaker) return giveFloor(step, room, { relay, turn }, speaker)
    updateTurn(step, turn, { status: 'SKIPPED' })
  }
  return endRelay(step, room, relay, 'COMPLETED')
}

function skip(step: Step, room: LockedRoom, { relay, turn }: Floor): void {
  updateTurn(step, turn, { status: 'SKIPPED' })
  announceInRelay(step, room, relay, {
    kind: 'RELAY_TURN_SKIPPED',
    summary: `A speaker in ${roomName(room)} was skipped.`,
    targetId: turn.speakerId,
    actorId: null,
  })
  passFloor(asTheGuild(step), room, relay)
}

function skipIfOverdue(step: Step, room: LockedRoom, floor: Floor | null): boolean {
  if (!floor?.relay.turnEndsAt || floor.relay.turnEndsAt > step.now) return false
  skip(step, room, floor)
  return true
}

const setTurnTimer = timer('relayTurnSkip', (step, id) => {
  const room = lockRoomIfFound(step, partyOfRelay(id, ...ROOM_PARTS, DELEGATIONS))
  return room !== null && skipIfOverdue(step, room, readFloor(step, room))
})

/** A turn ends on time whether or not its timer has run. */
function currentFloor(step: Step, room: LockedRoom): Floor | null {
  const floor = readFloor(step, room)
  return skipIfOverdue(step, room, floor) ? readFloor(step, room) : floor
}

function outOfTurn(room: LockedRoom, { relay, turn }: Floor): Refusal {
  const speaker = room.attendees.find((each) => each.actorId === turn.speakerId)
  const who = speaker ? at(speaker.actor) : 'someone else'
  const message = `The relay ${quoted(relay.topic)} is running, and ${who} has the floor. Wait until it ends. If you have a turn, your inbox will say so.`
  return new Refusal('NOT_YOUR_TURN', message)
}

/**
 * Returns the floor of the relay that runs in a room. People may always speak, but an agent is
 * refused outside its turn.
 */
export function checkFloor(
  act: Act,
  room: LockedRoom,
  endsRelay: boolean | undefined,
): Floor | null {
  const floor = currentFloor(act, room)
  if (floor?.turn.speakerId === act.caller.rootId) return floor
  if (floor && act.caller.agent) throw outOfTurn(room, floor)
  if (!endsRelay) return floor
  const message = floor
    ? 'input.endsRelay is for the one who has the floor. Use relayEnd.'
    : 'input.endsRelay is set, but no relay is running here. Leave it out.'
  throw new Refusal('INVALID_INPUT', message, 'input.endsRelay')
}

export function speak(
  act: Act,
  room: LockedRoom,
  { relay, turn }: Floor,
  { message, endsRelay }: { message: Message; endsRelay?: boolean },
): InboxItem[] {
  updateTurn(act, turn, { status: 'SPOKEN', messageId: message.id })
  if (endsRelay && !turn.closing) return endRelay(act, room, relay, 'ENDED')
  return passFloor(act, room, relay)
}

/** Call it when a room is stopped or resumed. The speaker gets the whole of their time again. */
export function restartTurnClock(step: Step, room: LockedRoom): void {
  const relay = runningRelay(step, room)
  if (relay) startTurnClock(step, room, relay)
}

export function skipMutedSpeaker(step: Step, room: LockedRoom): void {
  const floor = readFloor(step, room)
  if (floor && isMuted(room, floor.turn.speakerId)) skip(step, room, floor)
}

export function checkNoRelayRuns(step: Step, room: LockedRoom): void {
  const floor = currentFloor(step, room)
  if (!floor) return
  const message = `The relay ${quoted(floor.relay.topic)} is still running. End it with relayEnd(id: "${floor.relay.id}").`
  throw new Refusal('INVALID_TRANSITION', message)
}
