import type { ChatGroup, ChatIdentity } from '../../../../platform/database/models.js'
import { LIMITS } from '../../../kernel/input.js'
import { isInForce } from '../authority.js'
import { findBoundGroup } from '../binding.js'
import type { Bridge } from '../bridge.js'
import { liveCodesIn, voidCodes } from '../codes.js'
import type { HeardMessage } from '../contract/messages.js'
import { type ChatReply, type Handled, NOT_YET } from './arrivals.js'
import { withCardText } from './card-text.js'
import { readCommand, type TypedCommand } from './commands.js'
import type { MessageContext } from './context.js'
import { recordSender, sessionOfSender } from './identities.js'
import { passOn } from './pass-on.js'
import { redeem } from './redeem.js'
import { runRoomCommand } from './room-command.js'
import { toRoomText } from './room-text.js'
import { languageOf, WORDS } from './words.js'

function commandIn(message: HeardMessage, text: string): TypedCommand | null {
  // A person can only forward a card, so its words are not their command.
  if (message.isCard) return null
  const typed = readCommand(text)
  // A bot in a debate may well end on "辩论结束", so for a bot only /teamroom begins a command.
  return message.sender.isBot && !typed?.explicit ? null : typed
}

function identityOf(
  { guild, platform }: Bridge,
  { chatId, sender }: HeardMessage,
): Promise<ChatIdentity> {
  return recordSender(guild.database.prisma, platform.appId, sender, () =>
    platform.nameOf(chatId, sender.openId).catch((error: unknown) => {
      guild.logger.warn({ err: error }, 'could not learn the name of someone in a chat')
      return null
    }),
  )
}

async function answerCommand(
  context: MessageContext,
  group: ChatGroup | null,
  typed: TypedCommand,
): Promise<ChatReply> {
  const { message, words } = context
  const { name } = typed
  if (message.sender.isBot) return { text: words.notForBots }
  if (name === 'bind' || name === 'link') return redeem(context, typed)
  if (name === 'help' || name === 'unknown') return { text: words[name] }
  if (!group) return { text: message.isDirect ? words.onlyInGroup : words.notBound }
  return { text: await runRoomCommand(context, group, { ...typed, name }) }
}

/** Decides whether a message is a command or talk, acts on it, and returns what to say back. */
export async function handleMessage(
  bridge: Bridge,
  heard: HeardMessage,
  mayWait: boolean,
): Promise<Handled> {
  const { guild, platform } = bridge
  const sql = guild.database.prisma
  const { appId } = platform
  const { chatId, isDirect } = heard
  const group = isDirect ? null : await findBoundGroup(sql, { appId, chatId })
  const needsText = group && heard.isCard && !heard.obstacle
  const message = needsText ? await withCardText(platform, heard, mayWait) : heard
  if (!message || message === NOT_YET) return message

  const roomText = await toRoomText(sql, appId, message.parts, group?.partyId)
  const typed = commandIn(message, roomText.text)
  const codes = await liveCodesIn(sql, roomText.text.slice(0, LIMITS.text), guild.clock())
  const holdsCode = codes.length > 0
  if (!group && !typed && !isDirect && !holdsCode) return null

  const sender = await identityOf(bridge, message)
  const session = await sessionOfSender(sql, sender, message.sender.isBot)
  const words = WORDS[typed?.language ?? languageOf(roomText.text)]
  const context: MessageContext = { ...roomText, bridge, message, sender, session, words }
  const redeems = typed?.name === 'bind' || typed?.name === 'link'
  if (group && !redeems && !holdsCode && !(await isInForce(sql, group, guild.clock()))) {
    return { text: words.halted, onlyOnce: true }
  }
  if (!typed && !holdsCode) return group ? passOn(context, group) : { text: words.help }

  const isStray = holdsCode && !redeems
  const answer =
    typed && !isStray ? await answerCommand(context, group, typed) : { text: words.codeStray }
  const voided = !isDirect && holdsCode && (await voidCodes(sql, codes, guild.clock()))
  return voided ? { ...answer, text: `${answer.text}\n${words.codeVoided}` } : answer
}
