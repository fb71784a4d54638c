import type { Sql } from '../../../../platform/database/client.js'

/** The id of the room's message that went out as this message of the platform. */
export async function guildMessageFor(
  sql: Sql,
  appId: string,
  chatMessageId: string,
): Promise<string | null> {
  const receipt = await sql.chatReceipt.findUnique({
    where: { appId_chatMessageId: { appId, chatMessageId }, kind: 'MESSAGE' },
  })
  return receipt?.subjectId ?? null
}
