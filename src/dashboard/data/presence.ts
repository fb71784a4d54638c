import { useEffect, useState } from 'react'
import type { AgentRuns } from '../../client/agent-condition.js'
import { ClientError } from '../../client/errors.js'
import { operation } from '../../client/operation.js'
import type { Presence } from '../generated/graphql.js'
import { useSession } from './session.js'
import { type ShownPresence, shownPresence } from './shown-presence.js'

const MOST_FOLLOWED = 100

const CHANGES = operation<{ actor: { id: string }; presence: Presence }, { actorIds: string[] }>(
  'subscription ($actorIds: [ID!]) { presence(actorIds: $actorIds) { actor { id } presence } }',
)

export interface Present extends AgentRuns {
  id: string
  presence: Presence
}

/** Subscribes to the presence of the actors whom a list shows, since presence is not in the event log. */
export function usePresence(actors: readonly Present[]): (actor: Present) => ShownPresence {
  const { guild } = useSession()
  const [heard, setHeard] = useState<Record<string, Presence>>({})
  const followed = actors.slice(0, MOST_FOLLOWED).map((actor) => actor.id)
  const ids = followed.toSorted().join()

  useEffect(() => {
    if (!ids) return undefined
    const leaving = new AbortController()
    async function follow(): Promise<void> {
      const stream = guild.subscribe(
        CHANGES,
        { actorIds: ids.split(',') },
        { signal: leaving.signal },
      )
      for await (const { actor, presence } of stream) {
        setHeard((before) => ({ ...before, [actor.id]: presence }))
      }
    }
    follow().catch((error) => {
      // A token that has ended needs no handling here, because the session's own stream reports it.
      if (!(error instanceof ClientError)) throw error
    })
    return () => leaving.abort()
  }, [guild, ids])

  return (actor) =>
    shownPresence((followed.includes(actor.id) && heard[actor.id]) || actor.presence, actor)
}
