import { z } from 'zod'
import { listInWords, quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { isMuted } from '../../inbox/room-rules.js'
import { type Caller } from '../../kernel/caller.js'
import { command, type Terms } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { namedParty } from '../../work/parties/parties.js'
import { DELEGATIONS } from '../../work/parties/party-people.js'
import type { LockedRoom, PartyRoom } from '../../work/parties/party-room.js'
import {
  judgeHoldsIn,
  lockPartyRoom,
  ROOM_PARTS,
  refuseIfDisbanded,
  roomName,
} from '../rooms/rooms.js'
import { ableToSpeak, checkNoRelayRuns, passFloor } from './floor.js'
import {
  findSpeakers,
  type NewRelay,
  newRelay,
  type PlannedTurn,
  planTurns,
  type Speaker,
  speakerSlices,
  TURN_SECONDS,
} from './plan.js'
import { type RelayWithTurns, recentRelaysSlice, withOwnTurns } from './relay-store.js'
import { announceInRelay } from './relays.js'

/**
 * The brake does not count a relay's turns, so without this limit an agent could start one relay
 * after another for ever.
 */
const MOST_A_DAY_BY_AN_AGENT = 20

export function requireOpenToRelays(room: LockedRoom): void {
  refuseIfDisbanded(room)
  if (!room.stopped) return
  const message = 'A person has stopped this room. Wait until a person resumes it with roomResume.'
  throw new Refusal('INVALID_TRANSITION', message)
}

export function refuseMutedStarter(room: LockedRoom, caller: Caller): void {
  if (!isMuted(room, caller.rootId)) return
  throw new Refusal('FORBIDDEN', 'You are muted in this room. Wait until a person unmutes you.')
}

function checkStarter({ copy, caller }: Act, room: LockedRoom): void {
  if (!caller.agent) return
  refuseMutedStarter(room, caller)
  if (copy.read(recentRelaysSlice(caller.rootId)) < MOST_A_DAY_BY_AN_AGENT) return
  const message = `An agent starts at most ${MOST_A_DAY_BY_AN_AGENT} relays in 24 hours. A person can start more.`
  throw new Refusal('LIMIT_REACHED', message)
}

function checkSpeakers(act: Act, room: LockedRoom, speakers: Speaker[]): void {
  const able = ableToSpeak(act, room)
  for (const [index, { actor }] of speakers.entries()) {
    if (able.some((each) => each.actorId === actor.id)) continue
    const field = `input.speakers.${index}.actorId`
    const why = room.attendees.some((each) => each.actorId === actor.id)
      ? 'is muted or suspended, or its delegation has ended'
      : `is not in ${roomName(room)}`
    throw new Refusal(
      'INVALID_INPUT',
      `${field}: ${at(actor)} ${why}. Choose another speaker.`,
      field,
    )
  }
}

function termsOfRelay(act: Act, room: LockedRoom, input: NewRelay): Terms {
  const speakers = findSpeakers(act, input)
  const turns = planTurns(act, input, speakers)
  const names = listInWords(speakers.map(({ actor }) => at(actor)))
  const resolved: NewRelay = {
    ...input,
    partyId: room.partyId ?? input.partyId,
    speakers: speakers.map(({ actor, stance }) => ({ actorId: actor.id, stance })),
    stages: input.stages?.map(({ name }, index) => ({ name, speakerId: turns[index]?.speakerId })),
  }
  return {
    words: `start a relay of ${turns.length} turns on ${quoted(input.topic)} with ${names} in ${roomName(room)}`,
    resolved: { input: resolved },
  }
}

function insertRelay(
  act: Act,
  { party }: PartyRoom,
  input: NewRelay,
  turns: PlannedTurn[],
): RelayWithTurns {
  const { copy, now, caller } = act
  const relay = copy.insert('Relay', {
    partyId: party.id,
    partyEpoch: party.epoch,
    topic: input.topic,
    starterId: caller.rootId,
    turnSeconds: input.turnSeconds ?? TURN_SECONDS.usual,
    createdAt: now,
  })
  for (const [position, turn] of turns.entries()) {
    const closing = position === turns.length - 1
    copy.insert('RelayTurn', { ...turn, relayId: relay.id, position, closing })
  }
  return withOwnTurns(act, relay)
}

export const relayStart = command({
  name: 'relayStart',
  description:
    "As the leader or a person in a party, starts a debate or a chain of stages in the party's room, and wakes its first speaker.",
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({ input: newRelay.describe('The relay.') }),
  load: ({ input }, sender) => [
    namedParty(input.partyId, ...ROOM_PARTS, DELEGATIONS),
    recentRelaysSlice(sender.rootId),
    ...speakerSlices(input),
  ],
  subject: (step, { input }) => lockPartyRoom(step, input.partyId, 'input.partyId'),
  right: (room) => ({
    holdings: room.attendees.filter(
      ({ actor }) => actor.member || actor.id === room.party.leaderId,
    ),
    otherwise: new Refusal(
      'FORBIDDEN',
      `Only the leader of ${roomName(room)}, or a person in it, can start a relay. Ask one of them.`,
    ),
  }),
  terms: (room, { input }, act) => termsOfRelay(act, room, input),
  decide(act, { input }, room) {
    requireOpenToRelays(room)
    checkNoRelayRuns(act, room)
    checkStarter(act, room)
    const speakers = findSpeakers(act, input)
    checkSpeakers(act, room, speakers)

    const relay = insertRelay(act, room, input, planTurns(act, input, speakers))
    const summary = `${at(act.caller)} started the relay ${quoted(relay.topic)}.`
    announceInRelay(act, room, relay, { kind: 'RELAY_STARTED', summary })
    judgeHoldsIn(act, room)
    passFloor(act, room, relay)
    return { relay: relay.id }
  },
  payload: { relay: returns.entity('Relay', 'The relay.') },
})
