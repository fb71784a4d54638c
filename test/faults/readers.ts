import { queries } from '../../src/client/generated/operations.js'
import { serveInbox } from '../../src/client/inbox-loop.js'
import type { Operation } from '../../src/client/operation.js'
import { type Cast, type Player, patientClient } from './cast.js'
import type { Told } from './history.js'
import { FOLLOW_EVENTS, followMessages, type Item } from './operations.js'
import { RoamingTransport } from './roaming.js'
import { SERVERS, type Servers } from './servers.js'

export interface Subscriber {
  transport: RoamingTransport
  /** The messages that it has heard of. */
  heard: Set<string>
}

export interface Readers {
  subscribers: Subscriber[]
  /** The one whose items are large, and which a fault makes stop reading. */
  sluggard: Subscriber
  /** Rejects when a reader meets an error that the typed client does not wait out. */
  running: Promise<unknown>
}

const SLUGGARD_COPIES = 50

/** An inbox loop for each agent, and subscribers to the log and to the room on every server. */
export async function startReaders(
  servers: Servers,
  { leader, agents, partyId }: Cast,
  told: Told,
  signal: AbortSignal,
): Promise<Readers> {
  const snapshot = await leader.client.query(queries.snapshot, { limit: 1 })
  const room = await leader.client.query(queries.room, { id: partyId })
  const starts = { events: { after: snapshot.cursor }, messages: { partyId, after: room?.cursor } }

  const running = agents.map(({ id: agentId, client }) =>
    serveInbox(client, ({ item }) => {
      if (item.message) told.handled.push({ agentId, messageId: item.message.id })
    }),
  )

  function subscribe(
    { handle, token }: Player,
    of: 'events' | 'messages',
    subscription: Operation<Item, object>,
  ): Subscriber {
    const transport = new RoamingTransport(servers, token, told.streams.length)
    const client = patientClient(transport, signal)
    const heard = new Set<string>()
    const ids: string[] = []
    told.streams.push({ name: `@${handle}'s stream of ${of}`, of, ids })

    async function follow(): Promise<void> {
      for await (const item of client.subscribe(subscription, starts[of])) {
        ids.push(item.id)
        heard.add(item.message?.id ?? item.id)
      }
    }
    running.push(follow().finally(() => client.close()))
    return { transport, heard }
  }

  const followers = agents.slice(0, SERVERS)
  const subscribers = [
    ...followers.map((agent) => subscribe(agent, 'events', FOLLOW_EVENTS)),
    ...followers.map((agent) => subscribe(agent, 'messages', followMessages(1))),
  ]
  const sluggard = subscribe(leader, 'messages', followMessages(SLUGGARD_COPIES))
  return { subscribers, sluggard, running: Promise.all(running) }
}
