import { z } from 'zod'
import type { GatewayHost } from '../../../../api/gateway.js'
import { mutations } from '../../../../client/generated/operations.js'
import type { Press, PressAnswer } from '../contract/messages.js'
import { clientAs, refusalIn } from './context.js'
import { findIdentity, sessionOfSender } from './identities.js'
import { WORDS } from './words.js'

const approvalButton = z.object({ approvalId: z.uuid(), decision: z.enum(['grant', 'deny']) })

/** Decides an approval as whoever pressed. The guild says whether they may. */
export async function handlePress(
  host: GatewayHost,
  appId: string,
  { openId, value }: Press,
): Promise<PressAnswer> {
  const words = WORDS[host.settings.GUILD_CHAT_LANGUAGE]
  const button = approvalButton.safeParse(value).data
  if (!button) return { done: false, text: words.unknownButton }
  const sql = host.guild.database.prisma
  const session = await sessionOfSender(sql, await findIdentity(sql, appId, openId), false)
  if (!session) return { done: false, text: words.notLinked }

  const grants = button.decision === 'grant'
  try {
    const decide = grants ? mutations.approvalGrant : mutations.approvalDeny
    const { approval } = await clientAs(host, session).mutate(decide, { id: button.approvalId })
    if (approval?.error && grants)
      return { done: false, text: words.refused(approval.error.message) }
    return { done: true, text: grants ? words.granted : words.denied }
  } catch (error) {
    return { done: false, text: words.refused(refusalIn(error).message) }
  }
}
