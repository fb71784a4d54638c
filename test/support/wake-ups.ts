import { onTestFinished } from 'vitest'
import { acknowledge, GuildClient, inboxEntryOf, queries } from '../../src/client/index.js'

export function clientOf(visitor) {
  const client = new GuildClient({ url: visitor.guild.url, token: visitor.token })
  onTestFinished(() => client.close())
  return client
}

/** The entries of an inbox, each made and acknowledged in turn as `serveInbox` does. */
export async function takeEntries(client, options = {}) {
  const entries = []
  for (const item of (await client.query(queries.inbox, {})).nodes) {
    const entry = await inboxEntryOf(client, item, options)
    await acknowledge(client, entry.ackId)
    entries.push(entry)
  }
  return entries
}

/** Takes a visitor's inbox entries, and returns the last one of this kind. */
export async function wakeUpOf(visitor, kind, options = {}) {
  const entries = await takeEntries(clientOf(visitor), options)
  return entries.findLast(({ item }) => item.kind === kind)
}

/** The lines of a context's messages. */
export function messagesIn(text) {
  const lines = text.split('\n').filter((line) => line.startsWith('{"id"'))
  return lines.map((line) => JSON.parse(line))
}
