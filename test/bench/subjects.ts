import { randomUUID } from 'node:crypto'
import { v7 as newId } from 'uuid'
import { appendEvents } from '../../src/platform/events/append.js'
import { sealPending } from '../../src/platform/events/sealer.js'
import { anEvent } from '../support/events.js'
import { ask } from './load.js'
import type { Stage } from './stage.js'

/** What a broadcast is about. */
export interface Subject {
  /** The subscription's root field. */
  field: string
  query: string
  /** Makes a new item as subscribers must get it, and the function that has the guild publish it. */
  next(stage: Stage): { item: object; publish: () => Promise<unknown> }
}

/**
 * The guild's event is appended and sealed from here, as another server on the same database would
 * do it. So no contender pays for a mutation, and each first hears of the event by NOTIFY.
 */
export const ACTIVITY: Subject = {
  field: 'activity',
  query: 'subscription { activity { id kind summary occurredAt } }',
  next({ guildDatabase }) {
    const summary = '@agent-0 published "Survey the northern region and draw its map".'
    const fields = { id: newId(), kind: 'QUEST_POSTED', summary, occurredAt: new Date() }
    return {
      item: { ...fields, occurredAt: fields.occurredAt.toISOString() },
      async publish() {
        await appendEvents(guildDatabase.prisma, [anEvent(summary, fields)])
        await sealPending(guildDatabase)
      },
    }
  },
}

const SAY_IN_HALL = `mutation ($text: String!, $key: String!) {
  messageSend(input: { to: { hall: true }, text: $text }, idempotencyKey: $key) { message { id } }
}`

/** One of the subscribers sends the message, so the guild pays for the mutation too. */
export const HALL_MESSAGE: Subject = {
  field: 'roomMessages',
  query: 'subscription { roomMessages(roomId: "hall") { text hops sender { handle } } }',
  next({ servers, talks: [{ token, senderHandle }] }) {
    const key = randomUUID()
    const text = `The northern road is open again, and the ferry leaves at noon. See ${key}`
    const call = { url: servers.guild.url, token, query: SAY_IN_HALL, variables: { text, key } }
    return { item: { text, hops: 1, sender: { handle: senderHandle } }, publish: () => ask(call) }
  },
}
