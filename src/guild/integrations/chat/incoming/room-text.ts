import type { Sql } from '../../../../platform/database/client.js'
import type { ChatGroup } from '../../../../platform/database/models.js'
import { at } from '../../../authority/identity/actors.js'
import type { ChatUser, Part } from '../contract/messages.js'
import { cleanName, NAMELESS } from './identities.js'

export interface RoomText {
  text: string
  /** The names of those whom the chat itself has told of their mention, as they stand in the text. */
  toldByChat: string[]
}

export function mentionsAmong(parts: Part[]): ChatUser[] {
  return parts.flatMap((part) => ('mention' in part ? [part.mention] : []))
}

/** A person's name goes in brackets, where it wakes nobody. A bot's is read as if it were typed. */
function byName(name: string, isBot?: boolean): string {
  const plain = cleanName(name.normalize('NFKC').replace(/[@[\]`]/g, ' ')) ?? NAMELESS
  return isBot ? `@${plain}` : `@[${plain}]`
}

/**
 * Turns a chat's message into text for the room. A mention of an agent's bot, or of a linked member
 * of the party, becomes a handle. Any other stays a name.
 */
export async function toRoomText(
  sql: Sql,
  appId: string,
  parts: Part[],
  partyId?: string,
): Promise<RoomText> {
  const openIds = mentionsAmong(parts).map((user) => user.openId)
  const known = await sql.chatIdentity.findMany({ where: { appId, openId: { in: openIds } } })
  const actors = await sql.actor.findMany({
    where: { id: { in: known.flatMap((identity) => identity.actorId ?? []) } },
  })
  const places =
    partyId && actors.length > 0
      ? await sql.partyMember.findMany({ where: { partyId, leftAt: null } })
      : []

  let text = ''
  let afterMention = false
  const toldByChat: string[] = []
  for (const part of parts) {
    if ('text' in part) {
      // A mention must not run into the words around it, or it would no longer be read as one.
      text += afterMention && /^[\p{L}\p{N}_-]/u.test(part.text) ? ` ${part.text}` : part.text
    } else {
      const identity = known.find(({ openId }) => openId === part.mention.openId)
      const actor = actors.find(({ id }) => id === identity?.actorId)
      // A member outside the party is not written as a handle, since that may be the display name
      // of someone in the room.
      const isNamed = actor?.kind === 'AGENT' || places.some(({ actorId }) => actorId === actor?.id)
      const isBot = part.mention.isBot ?? identity?.isBot
      const mention = actor && isNamed ? at(actor) : byName(part.mention.name, isBot)
      if (actor?.kind !== 'AGENT') toldByChat.push(mention)
      text += /\S$/.test(text) ? ` ${mention}` : mention
    }
    afterMention = 'mention' in part
  }
  return { text: text.toWellFormed().replaceAll('\0', '').trim(), toldByChat }
}

/**
 * Finds the room's message that a platform's id stands for, whether it came from the chat or was
 * sent there.
 */
export async function findRoomMessage(
  sql: Sql,
  { appId, partyId }: ChatGroup,
  chatMessageId: string,
): Promise<string | undefined> {
  const receipt = await sql.chatReceipt.findFirst({
    where: { appId, chatMessageId, kind: 'MESSAGE' },
  })
  const which = receipt ? { id: receipt.subjectId } : { chatMessageId }
  return (await sql.message.findFirst({ where: { ...which, partyId }, select: { id: true } }))?.id
}
