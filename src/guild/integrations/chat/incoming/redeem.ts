import { fold } from '../../../../platform/text.js'
import { hashOfCode } from '../../../authority/identity/short-codes.js'
import { chatBind } from '../binding.js'
import { chatLink } from '../linking.js'
import { type Answer, hasGuessedTooOften } from './arrivals.js'
import type { Typed } from './commands.js'
import { type Hearing, refusalIn, runOwn } from './context.js'
import { cleanName, NAMELESS } from './identities.js'
import { mentionsAmong } from './translate.js'

async function bind(hearing: Hearing, codeHash: string): Promise<string> {
  const { message, sender, words } = hearing
  if (message.isDirect) return words.onlyInGroup
  const chat = { appId: sender.appId, chatId: message.chatId }
  return words.bound((await runOwn(hearing, chatBind, { ...chat, codeHash })).name)
}

async function link(hearing: Hearing, codeHash: string): Promise<string> {
  const { message, sender, words } = hearing
  const [mentioned] = mentionsAmong(message.parts)
  const bot = mentioned && { openId: mentioned.openId, name: cleanName(mentioned.name) ?? NAMELESS }
  const typist = { openId: sender.openId, name: sender.name }
  const linked = await runOwn(hearing, chatLink, { appId: sender.appId, codeHash, typist, bot })
  return words.linked(linked.name, linked.handle)
}

/** Handles `/teamroom bind` and `/teamroom link`. */
export async function redeem(hearing: Hearing, { name, rest }: Typed): Promise<Answer> {
  const { host, sender, words } = hearing
  const [code = ''] = fold(rest).split('@')
  if (code === '') return { text: words.codeMissing }
  if (await hasGuessedTooOften(host.guild, sender)) return { text: words.tooManyCodes }
  try {
    return { text: await (name === 'bind' ? bind : link)(hearing, hashOfCode(code)) }
  } catch (error) {
    const refusal = refusalIn(error)
    if (refusal.code === 'NOT_FOUND') return { text: words.codeWrong, wrongCode: true }
    return { text: words.refused(refusal.message) }
  }
}
