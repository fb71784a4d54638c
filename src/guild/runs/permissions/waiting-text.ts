import type { Sql } from '../../../platform/database/client.js'
import type { PermissionRequest } from '../../../platform/database/models.js'
import { withoutAdvice } from '../../kernel/plain-words.js'
import { shownDetail } from './shown-request.js'

/** The keeper is shown this many of a stranger's items. */
export const MOST_ITEMS_SHOWN = 20

/**
 * The diff or input of a request, or what the stranger sent. That is read from the items and never
 * copied, so that a message which is redacted is gone from here too.
 */
export async function detailOf(sql: Sql, request: PermissionRequest): Promise<string | null> {
  if (request.kind !== 'WAKE') return request.detail
  const items = await sql.inboxItem.findMany({
    where: { id: { in: request.itemIds.slice(0, MOST_ITEMS_SHOWN) } },
    select: { summary: true, proposalId: true, message: { select: { text: true } } },
    orderBy: { position: 'asc' },
  })
  const proposals = await sql.proposal.findMany({
    where: { id: { in: items.flatMap(({ proposalId }) => proposalId ?? []) } },
  })
  const texts = items.map(({ summary, message, proposalId }) => {
    const note = proposals.find(({ id }) => id === proposalId)?.message
    return message?.text || [withoutAdvice(summary), note].filter(Boolean).join('\n')
  })
  return texts.length > 0 ? shownDetail(texts.join('\n\n')) : null
}
