import { z } from 'zod'
import { DAY, later } from '../../../platform/clock.js'
import { listInWords, quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { judgeHolds } from '../../inbox/release.js'
import { isMuted } from '../../inbox/wake.js'
import { type Caller } from '../../kernel/caller.js'
import { type Act, command, type Terms } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { lockPartyRoom, refuseIfDisbanded, roomName } from '../rooms/rooms.js'
import { ableToSpeak, checkNoRelayRuns, passFloor } from './floor.js'
import {
  findSpeakers,
  type NewRelay,
  newRelay,
  planTurns,
  type Speaker,
  TURN_SECONDS,
} from './plan.js'
import { announceInRelay, withTurns } from './relays.js'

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

async function checkStarter({ tx, now, caller }: Act, room: LockedRoom): Promise<void> {
  if (!caller.agent) return
  refuseMutedStarter(room, caller)
  const recent = { starterId: caller.rootId, createdAt: { gt: later(now, -DAY) } }
  if ((await tx.relay.count({ where: recent })) < MOST_A_DAY_BY_AN_AGENT) return
  const message = `An agent starts at most ${MOST_A_DAY_BY_AN_AGENT} relays in 24 hours. A person can start more.`
  throw new Refusal('LIMIT_REACHED', message)
}

async function checkSpeakers(act: Act, room: LockedRoom, speakers: Speaker[]): Promise<void> {
  const able = await ableToSpeak(act, room)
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

async function termsOfRelay({ tx }: Act, room: LockedRoom, input: NewRelay): Promise<Terms> {
  const speakers = await findSpeakers(tx, input)
  const turns = await planTurns(tx, input, speakers)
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

export const relayStart = command({
  name: 'relayStart',
  description:
    "As the leader or a person in a party, starts a debate or a chain of stages in the party's room, and wakes its first speaker.",
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({ input: newRelay.describe('The relay.') }),
  lock: (step, { input }) => lockPartyRoom(step, input.partyId, 'input.partyId'),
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
  async run(act, { input }, room) {
    const { tx, now, caller } = act
    requireOpenToRelays(room)
    await checkNoRelayRuns(act, room)
    await checkStarter(act, room)
    const speakers = await findSpeakers(tx, input)
    await checkSpeakers(act, room, speakers)

    const planned = await planTurns(tx, input, speakers)
    const last = planned.length - 1
    const turns = planned.map((turn, position) => ({
      ...turn,
      position,
      closing: position === last,
    }))
    const relay = await tx.relay.create({
      data: {
        partyId: room.party.id,
        partyEpoch: room.party.epoch,
        topic: input.topic,
        starterId: caller.rootId,
        turnSeconds: input.turnSeconds ?? TURN_SECONDS.usual,
        createdAt: now,
        turns: { createMany: { data: turns } },
      },
      include: withTurns,
    })
    const summary = `${at(caller)} started the relay ${quoted(relay.topic)}.`
    announceInRelay(act, room, relay, { kind: 'RELAY_STARTED', summary })
    await judgeHolds(act, room.id)
    await passFloor(act, room, relay)
    return { relay: relay.id }
  },
  payload: { relay: returns.entity('Relay', 'The relay.') },
})
