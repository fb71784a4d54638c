import { randomUUID } from 'node:crypto'
import { partyOf, readRoom, until } from '../../support/talk.js'

export function someone(name, isBot = false) {
  return { openId: randomUUID(), name, isBot }
}

/** A part is a text, or someone to mention. */
export function messageIn(chatId, sender, parts, more = {}) {
  return {
    messageId: randomUUID(),
    chatId,
    isDirect: chatId === sender.openId,
    sender,
    parts: [parts].flat().map((part) => (part.openId ? { mention: part } : { text: part })),
    sentAt: new Date().toISOString(),
    ...more,
  }
}

export function settled(guild) {
  // What the bridge says of an event is queued later than its answer to the message.
  const waiting = `SELECT FROM chat_arrivals WHERE handled_at IS NULL
    UNION ALL SELECT FROM pending_events
    UNION ALL SELECT FROM chat_cursors WHERE position < (SELECT max(position) FROM events)
    UNION ALL SELECT FROM chat_deliveries WHERE kind = 'NOTICE'`
  return until(async () => (await guild.sql(waiting)).length === 0)
}

/** Types in a chat, and returns all that the bridge said there meanwhile. */
export function typist({ guild, chat }, chatId) {
  return async (sender, parts, more = {}) => {
    const before = chat.sentTo(chatId).length
    await chat.hear(messageIn(chatId, sender, parts, more))
    await settled(guild)
    const said = chat.sentTo(chatId).slice(before)
    return said
      .filter(({ content }) => !content.heading && !content.card)
      .map(({ text }) => text)
      .join('\n')
  }
}

export async function linkPerson(bridge, member, name) {
  const user = someone(name)
  const { code } = await member.do('chatLinkCodeCreate')
  await typist(bridge, user.openId)(user, `/teamroom link ${code}`)
  return user
}

/** A party with a bound group, whose `person` is linked as `user`. */
export async function boundParty(bridge, profiles?) {
  const team = await partyOf(bridge.guild, profiles)
  const chatId = randomUUID()
  const type = typist(bridge, chatId)
  const user = await linkPerson(bridge, team.person, 'Brathon')
  const { code } = await team.person.do('chatBindCodeCreate', { partyId: team.party.partyId })
  await type(user, `/teamroom bind ${code}`)
  return { ...team, chatId, type, user, partyId: team.party.partyId }
}

export async function messagesOf({ person, partyId }) {
  const selection =
    'messages { nodes { id text hops replyTo { id } sender { __typename id handle displayName } } }'
  return (await readRoom(person, partyId, selection)).messages.nodes
}
