import type { ChatDelivery, ChatLane } from '../../../../platform/database/models.js'
import type { Content } from '../contract/messages.js'
import { approvalCard, progressCard } from './cards.js'
import type { OutgoingContext } from './links.js'
import { type Rendered, renderMessage } from './render-message.js'
import { WORDS } from './words.js'

/** Returns what a delivery says at this moment, or null if there is no longer anything to say. */
export async function render(
  context: OutgoingContext,
  lane: ChatLane,
  { kind, subjectId, content, calledIds }: ChatDelivery,
): Promise<Rendered | null> {
  const words = WORDS[context.app.language]
  if (kind === 'GAP') return { content: { parts: [{ text: words.gap }] } }
  if (kind === 'NOTICE' || !subjectId) return { content: content as Content }
  if (kind === 'MESSAGE') return renderMessage(context, lane.address, subjectId, calledIds)
  const card =
    kind === 'APPROVAL'
      ? await approvalCard(context, subjectId, lane.address)
      : await progressCard(context.tx, words, subjectId)
  return card && { content: { card } }
}
