import { z } from 'zod'
import type { RelayTurn } from '../../../platform/database/models.js'
import { actorNamed, actorSlices } from '../../authority/identity/actor-store.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import {
  inputObject,
  integer,
  LIMITS,
  line,
  list,
  omittable,
  optional,
  reference,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'

// This file turns the rounds and stages that a starter asks for into a list of turns.

const RELAY_LIMITS = { speakers: 10, rounds: 20, stages: 50, topic: 1000 } as const
export const TURN_SECONDS = { shortest: 10, usual: 300, longest: 24 * 3600 } as const

const speaker = inputObject('RelaySpeakerInput', 'Someone in the party who is to speak.', {
  actorId: reference.describe('Their id or handle.'),
  stance: optional(line(LIMITS.title)).describe(
    'The side that they take, or the role that they play.',
  ),
})
const stage = inputObject('RelayStageInput', 'One turn with a name, such as "draft" or "review".', {
  name: line(LIMITS.name).describe('What is to be done in it.'),
  speakerId: optional(reference).describe(
    'One of the speakers. By default they take the stages in their order.',
  ),
})

export const newRelay = inputObject(
  'RelayStartInput',
  'A new relay. Give either `rounds` or `stages`.',
  {
    partyId: reference.describe("The party's id, or its quest's code."),
    topic: line(RELAY_LIMITS.topic).describe('What it is about, in one line.'),
    speakers: list(speaker, RELAY_LIMITS.speakers)
      .refine((all) => all.length > 1, 'must have at least 2 entries')
      .describe(`From 2 to ${RELAY_LIMITS.speakers}, in the order in which they speak.`),
    rounds: omittable(integer(1, RELAY_LIMITS.rounds)).describe(
      `How often each speaks: ${RELAY_LIMITS.rounds} at most.`,
    ),
    stages: omittable(
      list(stage, RELAY_LIMITS.stages).refine((all) => all.length > 0, 'must not be empty'),
    ).describe(`${RELAY_LIMITS.stages} at most.`),
    turnSeconds: omittable(integer(TURN_SECONDS.shortest, TURN_SECONDS.longest)).describe(
      `How long a speaker may stay silent before being skipped: ${TURN_SECONDS.usual} by default, from ${TURN_SECONDS.shortest} to a day.`,
    ),
  },
).refine(({ rounds, stages }) => !rounds !== !stages, 'must have either rounds or stages')

export type NewRelay = z.output<typeof newRelay>

export interface Speaker {
  actor: ActorRow
  stance?: string | null
}

export type PlannedTurn = Pick<RelayTurn, 'speakerId' | 'round'> &
  Partial<Pick<RelayTurn, 'stance' | 'stage'>>

/** The slices of everyone whom a new relay names. */
export function speakerSlices({ speakers, stages = [] }: NewRelay): Slice<unknown>[] {
  const names = [...speakers.map((each) => each.actorId), ...stages.map((each) => each.speakerId)]
  return actorSlices(...names)
}

export function findSpeakers(step: Step, input: NewRelay): Speaker[] {
  step.copy.readAll(speakerSlices(input))
  const speakers: Speaker[] = []
  for (const [index, { actorId, stance }] of input.speakers.entries()) {
    const field = `input.speakers.${index}.actorId`
    const actor = actorNamed(step, actorId, field)
    if (speakers.some((each) => each.actor.id === actor.id)) {
      throw new Refusal(
        'INVALID_INPUT',
        `${field} names the same speaker again. Name each once.`,
        field,
      )
    }
    speakers.push({ actor, stance })
  }
  return speakers
}

function turnOf({ actor, stance }: Speaker, round: number): PlannedTurn {
  return { speakerId: actor.id, stance, round }
}

/**
 * A round has a turn for each speaker. A stage is one turn, which goes to the next speaker in order
 * unless it names one.
 */
export function planTurns(
  step: Step,
  { rounds = 0, stages = [] }: NewRelay,
  speakers: Speaker[],
): PlannedTurn[] {
  const turns: PlannedTurn[] = []
  for (let round = 1; round <= rounds; round += 1) {
    turns.push(...speakers.map((each) => turnOf(each, round)))
  }
  for (const [index, { name, speakerId }] of stages.entries()) {
    const field = `input.stages.${index}.speakerId`
    const named = speakerId && actorNamed(step, speakerId, field)
    const chosen = named
      ? speakers.find((each) => each.actor.id === named.id)
      : speakers[index % speakers.length]
    if (!chosen)
      throw new Refusal(
        'INVALID_INPUT',
        `${field} is not one of the speakers. Name one who is.`,
        field,
      )
    turns.push({ ...turnOf(chosen, index + 1), stage: name })
  }
  return turns
}
