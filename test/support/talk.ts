import { vi } from 'vitest'
import { SECOND } from '../../src/platform/clock.js'
import { questAtWork } from './quests.js'

export const ITEM = 'id kind summary hops message { id text sender { handle } } task { code }'

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 60 * SECOND, interval: 20 })
}

export async function inboxOf(visitor, selection = ITEM) {
  return (await visitor.query(`{ inbox(first: 200) { nodes { ${selection} } } }`)).inbox.nodes
}

export async function acknowledge(visitor, items) {
  if (items.length > 0) await visitor.do('inboxAcknowledge', { ids: items.map((item) => item.id) })
}

/** Reads an inbox and empties it. */
export async function takeInbox(visitor, selection = ITEM) {
  const items = await inboxOf(visitor, selection)
  await acknowledge(visitor, items)
  return items
}

/** Empties an inbox, and returns the kinds of its items. */
export async function takeKinds(visitor) {
  return (await takeInbox(visitor)).map((item) => item.kind)
}

/** Waits until an inbox holds something, and then reads and empties it. */
export async function awaitInbox(visitor, selection = ITEM) {
  const { inbox } = await visitor.query(`{ inbox(waitSeconds: 60) { nodes { ${selection} } } }`)
  await acknowledge(visitor, inbox.nodes)
  return inbox.nodes
}

/** Where a message goes: to a party, to a visitor, or to 'hall'. */
export function destination(to) {
  if (to === 'hall') return { hall: true }
  return to.partyId ? { partyId: to.partyId } : { actorId: to.id }
}

/** Sends a message. `woke` and `held` are handles with their @, and `codes` those of the warnings. */
export async function say(sender, to, text, input = {}) {
  const sent = await sender.do('messageSend', { input: { to: destination(to), text, ...input } })
  const handles = (actors) => actors.map((actor) => `@${actor.handle}`)
  const codes = sent.warnings.map((warning) => warning.code)
  return { ...sent, woke: handles(sent.woke), held: handles(sent.held), codes }
}

/** A person's party of free agents, at work and with empty inboxes. An entry is a name or a profile. */
export async function partyOf(guild, profiles = ['Ada', 'Bo', 'Cy']) {
  const person = await guild.member()
  const agents = []
  for (const each of profiles) {
    const { displayName, ...profile } = typeof each === 'string' ? { displayName: each } : each
    agents.push(await guild.freeAgent(displayName, profile))
  }
  const party = await questAtWork(person, agents)
  await takeInbox(person)
  return { person, agents, party }
}

export async function readRoom(reader, id, selection) {
  return (await reader.query(`query ($id: ID!) { room(id: $id) { ${selection} } }`, { id })).room
}
