import type { ChatDelivery, ChatLane } from '../../../../platform/database/models.js'
import type { Content } from '../contract/messages.js'
import { approvalCard, progressCard } from './cards.js'
import type { Reading } from './links.js'
import { type Rendered, renderMessage } from './render-message.js'
import { WORDS } from './words.js'

/** What a delivery says at this moment. Null if there is no longer anything to say. */
export async function render(
  reading: Reading,
  lane: ChatLane,
  { kind, subjectId, content, calledIds }: ChatDelivery,
): Promise<Rendered | null> {
  const words = WORDS[reading.chatSender.language]
  if (kind === 'GAP') return { content: { parts: [{ text: words.gap }] } }
  if (kind === 'NOTICE' || !subjectId) return { content: content as Content }
  if (kind === 'MESSAGE') return renderMessage(reading, lane.address, subjectId, calledIds)
  const card =
    kind === 'APPROVAL'
      ? await approvalCard(reading, subjectId, lane.address)
      : await progressCard(reading.tx, words, subjectId)
  return card && { content: { card } }
}
