import { mutations } from '../../../../client/generated/operations.js'
import { chat } from '../../../../gateways/chat/generated/operations.js'
import type { ChatGroup } from '../../../../platform/database/models.js'
import { JOB_PATIENCE } from '../../../../platform/jobs.js'
import { fold } from '../../../../platform/text.js'
import { LIMITS } from '../../../kernel/input.js'
import { closeCall, itemsAnsweredBy } from './answers.js'
import type { Answer } from './arrivals.js'
import { clientAs, type Hearing, keyFor, refusalIn, runOwn } from './context.js'
import { chatGuestSay } from './guests.js'
import { speaksAsGuest } from './identities.js'
import { findRoomMessage } from './translate.js'

interface Warning {
  code: string
  message: string
}

/** Puts a message into the room, unless it is there already. */
export async function enterRoom(
  hearing: Hearing,
  group: ChatGroup,
  quiet?: boolean,
): Promise<Warning[]> {
  const { host, message, sender, session, text } = hearing
  const sql = host.guild.database.prisma
  const { partyId } = group
  const chatMessageId = message.messageId
  // Its sender may have been linked since a crash, and a key belongs to one actor.
  if (await findRoomMessage(sql, group, chatMessageId)) return []
  const replyToId = message.repliesTo && (await findRoomMessage(sql, group, message.repliesTo))

  if (session && !(await speaksAsGuest(sql, session, partyId))) {
    const input = { to: { partyId }, text, replyToId, quiet }
    const client = clientAs(host, { ...session, chatMessageId }, JOB_PATIENCE)
    return (await client.mutate(chat.Say, { input, idempotencyKey: keyFor(hearing, 'say') }))
      .warnings
  }
  const guest = { identityId: sender.id, isBot: message.sender.isBot, groupId: group.id }
  const said = await runOwn(hearing, chatGuestSay, {
    ...guest,
    partyId,
    chatMessageId,
    text,
    replyToId,
  })
  return said.warnings
}

/** A bot's answer in the group acknowledges what it was mentioned for. */
async function acknowledgeAnswered(hearing: Hearing, group: ChatGroup): Promise<void> {
  const { host, message, sender, session } = hearing
  if (!session || sender.wakePath !== 'MENTION') return
  const sql = host.guild.database.prisma
  const client = clientAs(host, session, JOB_PATIENCE)
  for (const id of await itemsAnsweredBy(sql, group, session.actorId, message)) {
    try {
      await client.mutate(mutations.inboxAcknowledge, { ids: [id] })
      await closeCall(sql, id)
    } catch (error) {
      // An item that a pause has put out of sight stays. The message is in the room all the same.
      refusalIn(error)
    }
  }
}

/** People in a group mention each other all day, and the chat tells them itself. */
function isAboutSomeoneInChat({ toldByChat }: Hearing, { code, message }: Warning): boolean {
  const [mention = ''] = message.split(' ')
  return code === 'UNKNOWN_MENTION' && toldByChat.some((each) => fold(each).startsWith(mention))
}

export async function passOn(hearing: Hearing, group: ChatGroup): Promise<Answer | null> {
  const { words, sender, text } = hearing
  if (fold(text) === '') return null
  const { obstacle } = hearing.message
  if (obstacle) return { text: words.notPassedOn(sender.name, obstacle) }
  if (text.length > LIMITS.text) {
    return { text: words.notPassedOn(sender.name, words.tooLong(LIMITS.text)) }
  }
  try {
    const warnings = (await enterRoom(hearing, group)).filter(
      (each) => !isAboutSomeoneInChat(hearing, each),
    )
    await acknowledgeAnswered(hearing, group)
    if (warnings.length === 0) return null
    const lines = warnings.map((warning) => warning.message)
    return { text: [words.aboutMessage(sender.name), ...lines].join('\n') }
  } catch (error) {
    const { code, message } = refusalIn(error)
    // A disbanded party or a suspension would answer every message alike.
    return { text: words.notPassedOn(sender.name, message), sparing: code !== 'INVALID_INPUT' }
  }
}
