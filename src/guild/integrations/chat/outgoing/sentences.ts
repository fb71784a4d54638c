import type { Sql } from '../../../../platform/database/client.js'
import type { Event } from '../../../../platform/database/models.js'
import type { ActivityKind } from '../../../kernel/event-kinds.js'
import { namesOf } from './links.js'
import type { OutgoingWords } from './words.js'

/** The id that an event's data has under this name. */
export function idIn(event: Event, name: `${string}Id`): string {
  return (event.data as Record<string, string>)[name] ?? ''
}

type Sentence = (words: OutgoingWords, event: Event, tx: Sql) => string | Promise<string>

type NamesSomeone = 'stopped' | 'resumed' | 'reset' | 'muted' | 'unmuted' | 'skipped'

function naming(who: 'actorId' | 'targetId', sentence: NamesSomeone): Sentence {
  return async (words, event, tx) => words[sentence]((await namesOf(tx, [event[who]]))(event[who]))
}

const relayStarted: Sentence = async (words, event, tx) => {
  const { topic, turns } = await tx.relay.findUniqueOrThrow({
    where: { id: idIn(event, 'relayId') },
    include: { turns: { orderBy: { position: 'asc' } } },
  })
  const speakerIds = [...new Set(turns.map((turn) => turn.speakerId))]
  return words.relayStarted(topic, words.list(speakerIds.map(await namesOf(tx, speakerIds))))
}

const relayEnded: Sentence = async (words, event, tx) => {
  const relay = await tx.relay.findUniqueOrThrow({ where: { id: idIn(event, 'relayId') } })
  return (relay.status === 'COMPLETED' ? words.relayCompleted : words.relayEnded)(relay.topic)
}

/** The events of a party that its group is told in one sentence. */
export const SENTENCES: Record<string, Sentence | undefined> = {
  ROOM_STOPPED: naming('actorId', 'stopped'),
  ROOM_RESUMED: naming('actorId', 'resumed'),
  ROOM_RESET: naming('actorId', 'reset'),
  AGENT_MUTED: naming('targetId', 'muted'),
  AGENT_UNMUTED: naming('targetId', 'unmuted'),
  LOOP_BRAKED: (words) => words.braked,
  // The event is for the agent's own people, so the group does not learn whose limit it is.
  WAKE_LIMIT_REACHED: (words) => words.overLimit,
  PARTY_DISBANDED: (words) => words.disbanded,
  RELAY_STARTED: relayStarted,
  RELAY_TURN_SKIPPED: naming('targetId', 'skipped'),
  RELAY_ENDED: relayEnded,
} satisfies Partial<Record<ActivityKind, Sentence>>
