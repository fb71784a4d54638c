import { z } from 'zod'
import type { Bridge } from '../bridge.js'
import type { Press, PressAnswer } from '../contract/messages.js'
import { findIdentity, sessionOfSender } from './identities.js'
import { WORDS } from './words.js'

const approvalButton = z.object({
  approvalId: z.uuid(),
  decision: z.enum(['grant', 'always', 'deny']),
})

/** Decides an approval as whoever pressed its button. The mutation checks whether they may. */
export async function handlePress(bridge: Bridge, { openId, value }: Press): Promise<PressAnswer> {
  const words = WORDS[bridge.language]
  const button = approvalButton.safeParse(value).data
  if (!button) return { done: false, text: words.unknownButton }
  const sql = bridge.guild.database.prisma
  const identity = await findIdentity(sql, bridge.platform.appId, openId)
  const session = await sessionOfSender(sql, identity, false)
  if (!session) return { done: false, text: words.notLinked }

  const refusal = await bridge.actAs(session).decide(button.approvalId, button.decision)
  if (refusal) return { done: false, text: words.refused(refusal.message) }
  return { done: true, text: button.decision === 'deny' ? words.denied : words.granted }
}
