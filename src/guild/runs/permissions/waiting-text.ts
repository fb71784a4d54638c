import type { Sql } from '../../../platform/database/client.js'
import type { PermissionRequest } from '../../../platform/database/models.js'
import { LIMITS } from '../../kernel/input.js'
import { withoutAdvice } from '../../kernel/plain-words.js'
import { shownDetail } from './shown-request.js'

// What a stranger sent is read from the items and never copied, so that a message which is redacted is
// gone from here too.

/** One request holds at most this many of a stranger's items, and this many characters after the first. */
export const MOST_ITEMS_SHOWN = 20
const MOST_CHARACTERS_SHOWN = LIMITS.text

interface ShownItem {
  id: string
  text: string
}

/** The oldest of these items that fit one request. None is cut, and the first always fits. */
export async function itemsThatFit(sql: Sql, itemIds: string[]): Promise<ShownItem[]> {
  const items = await sql.inboxItem.findMany({
    where: { id: { in: itemIds } },
    select: {
      id: true,
      kind: true,
      summary: true,
      proposalId: true,
      message: { select: { text: true } },
    },
    orderBy: { position: 'asc' },
    take: MOST_ITEMS_SHOWN,
  })
  const proposals = await sql.proposal.findMany({
    where: { id: { in: items.flatMap(({ proposalId }) => proposalId ?? []) } },
  })
  const shown: ShownItem[] = []
  let length = 0
  for (const { id, kind, summary, message, proposalId } of items) {
    const words = message?.text ?? proposals.find((each) => each.id === proposalId)?.message
    const parts = kind === 'MESSAGE' && words ? [words] : [withoutAdvice(summary), words]
    const text = shownDetail(parts.filter(Boolean).join('\n'))
    if (shown.length > 0) length += text.length
    if (length > MOST_CHARACTERS_SHOWN) break
    shown.push({ id, text })
  }
  return shown
}

/** The diff or input of a request, or what the stranger sent. */
export async function detailOf(sql: Sql, request: PermissionRequest): Promise<string | null> {
  if (request.kind !== 'WAKE') return request.detail
  const shown = await itemsThatFit(sql, request.itemIds)
  return shown.map(({ text }) => text).join('\n\n') || null
}
