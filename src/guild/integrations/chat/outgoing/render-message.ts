import type { Message } from '../../../../platform/database/models.js'
import type { Content, Part } from '../contract/messages.js'
import { headingOfTurn, whatIsWanted } from './call-words.js'
import { type Reading, standingLinks } from './links.js'
import { type Mentioned, partsOf } from './mention-parts.js'
import { WORDS } from './words.js'

export interface Rendered {
  content: Content
  /** The handle of the agent through whose own app it goes. */
  as?: string
}

/** A bot is mentioned only to wake it, never because a text names it. */
async function mentionedIn(
  reading: Reading,
  { mentionIds }: Message,
  calledIds: string[],
): Promise<Mentioned[]> {
  const links = await standingLinks(reading, [...mentionIds, ...calledIds])
  const wanted = links.filter(({ isBot, actorId }) => !isBot || calledIds.includes(actorId ?? ''))
  if (wanted.length === 0) return []
  const actors = await reading.tx.actor.findMany({
    where: { id: { in: wanted.flatMap((link) => link.actorId ?? []) } },
    orderBy: { id: 'asc' },
  })
  return actors.flatMap(({ id, handle, displayName }) =>
    wanted
      .filter((link) => link.actorId === id)
      .map(({ openId, name }) => ({ user: { openId, name }, spellings: [handle, displayName] })),
  )
}

/** A turn ends by calling the next speaker, if that is a bot which is woken so. */
async function partsOfTurn(
  reading: Reading,
  message: Message,
  calledIds: string[],
): Promise<Part[]> {
  const { tx, chatSender } = reading
  const parts = partsOf(message.text, await mentionedIn(reading, message, []))
  const [bot] = await standingLinks(reading, calledIds)
  if (!bot) return parts
  const item = await tx.inboxItem.findFirst({
    where: { messageId: message.id, kind: 'RELAY_TURN', recipientId: { in: calledIds } },
    orderBy: { position: 'asc' },
  })
  if (!item) return parts
  const wanted = await whatIsWanted(tx, WORDS[chatSender.language], { ...item, message })
  const mention = { openId: bot.openId, name: bot.name }
  return [...parts, { text: '\n\n' }, { mention }, { text: ` ${wanted}` }]
}

/** A speaker may head its own turn, as it has seen the others' headed. */
function withoutHeading(text: string, heading: string | undefined): string {
  if (!heading || !text.startsWith(heading)) return text
  return text.slice(heading.length).trimStart() || text
}

/** Null once the message is redacted, or the group is no longer its party's. */
export async function renderMessage(
  reading: Reading,
  chatId: string,
  id: string,
  calledIds: string[],
): Promise<Rendered | null> {
  const { tx, chatSender } = reading
  const words = WORDS[chatSender.language]
  const message = await tx.message.findUniqueOrThrow({ where: { id }, include: { sender: true } })
  const { sender, partyId } = message
  const group = await tx.chatGroup.findFirst({
    where: { appId: chatSender.appId, chatId, unboundAt: null },
  })
  if (group?.partyId !== partyId) return null
  if (message.redactedAt) {
    // The wake-up is still owed, as an inbox item would still be there.
    const called = await mentionedIn(reading, { ...message, mentionIds: [] }, calledIds)
    return called.length > 0 ? { content: { parts: partsOf(words.redacted, called) } } : null
  }

  const turn = await tx.relayTurn.findFirst({
    where: { messageId: id, relay: { partyId: partyId ?? undefined } },
  })
  const heading = turn ? headingOfTurn(words, turn, sender.displayName) : undefined
  const text = withoutHeading(message.text, heading)
  if (sender.kind === 'AGENT' && chatSender.hasOwnApp(sender.handle)) {
    // The ids that the bridge knows mean nothing to another app, so it can mention nobody.
    return { content: { heading, parts: [{ text }] }, as: sender.handle }
  }
  const parts = turn
    ? await partsOfTurn(reading, { ...message, text }, calledIds)
    : partsOf(text, await mentionedIn(reading, message, calledIds))
  return { content: { heading: heading ?? sender.displayName, parts } }
}
