import type { Event } from '../../../platform/database/models.js'
import { type Drain, follow } from '../../../platform/events/follow.js'
import { wokenBy } from '../command-log.js'
import type { ActivityKind } from '../event-kinds.js'
import type { Guild } from '../guild.js'
import { perGuild } from './per-guild.js'

/** What an entry of the log is about. */
export type Topic = `${'party' | 'room' | 'target' | 'woke'} ${string}` | `kind ${ActivityKind}`

/** A listener is given those entries of a batch that touch its topic. */
type Listener = (events: readonly Event[]) => void

function topicsOf(event: Event): string[] {
  const { roomId } = event.data as { roomId?: string }
  const topics = [`kind ${event.kind}`, ...wokenBy(event).map((id) => `woke ${id}`)]
  if (event.partyId) topics.push(`party ${event.partyId}`)
  if (event.targetId) topics.push(`target ${event.targetId}`)
  if (roomId) topics.push(`room ${roomId}`)
  return topics
}

/**
 * Listeners are indexed by topic, so that a batch costs as much as the streams that it wakes,
 * however many others wait.
 */
export const listenersByTopic = perGuild(({ log }: Guild) => {
  const listeners = new Map<string, Set<Listener>>()
  log.onBatch((events) => {
    if (listeners.size === 0) return
    const heard = new Map<string, Event[]>()
    for (const event of events) {
      for (const topic of topicsOf(event).filter((each) => listeners.has(each))) {
        if (!heard.has(topic)) heard.set(topic, [])
        heard.get(topic)?.push(event)
      }
    }
    for (const [topic, touching] of heard) {
      for (const listener of listeners.get(topic) ?? []) listener(touching)
    }
  })
  return listeners
})

/** Returns the function that stops listening. */
export function listenToTopics(
  guild: Guild,
  topics: readonly Topic[],
  listener: Listener,
): () => void {
  const listeners = listenersByTopic(guild)
  for (const topic of topics) {
    listeners.set(topic, (listeners.get(topic) ?? new Set<Listener>()).add(listener))
  }
  return () => {
    for (const topic of topics) {
      const others = listeners.get(topic)
      others?.delete(listener)
      if (others?.size === 0) listeners.delete(topic)
    }
  }
}

/** Drains now, and again after each batch of the log that touches one of the topics. */
export function followTopics<T>(
  guild: Guild,
  topics: readonly Topic[],
  drain: Drain<T>,
): AsyncIterableIterator<T> {
  return follow((signal) => listenToTopics(guild, topics, signal), drain)
}
