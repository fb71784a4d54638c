import type { GatewayHost } from '../../../../api/gateway.js'
import { obey } from '../../../../gateways/chat/room-commands.js'
import type { ChatGroup } from '../../../../platform/database/models.js'
import { LIMITS } from '../../../kernel/input.js'
import { isInForce } from '../authority.js'
import { findBoundGroup } from '../binding.js'
import { liveCodesIn, voidCodes } from '../codes.js'
import type { HeardMessage } from '../contract/messages.js'
import type { ChatPlatform } from '../contract/platform.js'
import { type Answer, type Handled, NOT_YET } from './arrivals.js'
import { withCardText } from './card-text.js'
import { readCommand, type Typed } from './commands.js'
import type { Hearing } from './context.js'
import { noteSender, sessionOfSender } from './identities.js'
import { passOn } from './pass-on.js'
import { redeem } from './redeem.js'
import { translate } from './translate.js'
import { languageOf, WORDS } from './words.js'

async function answerCommand(
  hearing: Hearing,
  group: ChatGroup | null,
  typed: Typed,
): Promise<Answer> {
  const { message, words } = hearing
  const { name, rest } = typed
  if (message.sender.isBot) return { text: words.notForBots }
  if (name === 'bind' || name === 'link') return redeem(hearing, typed)
  if (name === 'help' || name === 'unknown') return { text: words[name] }
  if (!group) return { text: message.isDirect ? words.onlyInGroup : words.notBound }
  return { text: await obey(hearing, group, name, rest) }
}

/** Decides whether a message is a command or talk, acts on it, and returns what to say back. */
export async function handleMessage(
  host: GatewayHost,
  platform: ChatPlatform,
  heard: HeardMessage,
  mayWait: boolean,
): Promise<Handled> {
  const { database, clock, logger } = host.guild
  const sql = database.prisma
  const { appId } = platform
  const { chatId, isDirect } = heard
  const group = isDirect ? null : await findBoundGroup(sql, { appId, chatId })
  const needsText = group && heard.isCard && !heard.obstacle
  const message = needsText ? await withCardText(platform, heard, mayWait) : heard
  if (!message || message === NOT_YET) return message
  const translated = await translate(sql, appId, message.parts, group?.partyId)
  // A person can only forward a card, so its words are not their command.
  const read = message.isCard ? null : readCommand(translated.text)
  // A debater may well end on the words "辩论结束".
  const typed = message.sender.isBot && !read?.explicit ? null : read
  const codes = await liveCodesIn(sql, translated.text.slice(0, LIMITS.text), clock())
  if (!group && !typed && !isDirect && codes.length === 0) return null

  const sender = await noteSender(sql, appId, message.sender, () =>
    platform.nameOf(chatId, message.sender.openId).catch((error: unknown) => {
      logger.warn({ err: error }, 'could not learn the name of someone in a chat')
      return null
    }),
  )
  const session = await sessionOfSender(sql, sender, message.sender.isBot)
  const words = WORDS[typed?.language ?? languageOf(translated.text)]
  const hearing: Hearing = { ...translated, host, message, sender, session, words }
  const isRedeeming = codes.length > 0 || typed?.name === 'bind' || typed?.name === 'link'
  if (group && !isRedeeming && !(await isInForce(sql, group, clock()))) {
    return { text: words.halted, sparing: true }
  }
  if (!typed && codes.length === 0) return group ? passOn(hearing, group) : { text: words.help }

  const isStray = codes.length > 0 && typed?.name !== 'bind' && typed?.name !== 'link'
  const answer =
    typed && !isStray ? await answerCommand(hearing, group, typed) : { text: words.codeStray }
  const voided = !isDirect && codes.length > 0 && (await voidCodes(sql, codes, clock()))
  return voided ? { ...answer, text: `${answer.text}\n${words.codeVoided}` } : answer
}
