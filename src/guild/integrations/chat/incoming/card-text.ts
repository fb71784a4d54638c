import type { HeardMessage } from '../contract/messages.js'
import { ChatFailure, type ChatPlatform } from '../contract/platform.js'
import { NOT_YET } from './arrivals.js'

/**
 * Turns a card into a message of text, once its sender has finished it. It returns null if they
 * have taken it back.
 */
export async function withCardText(
  platform: ChatPlatform,
  message: HeardMessage,
  mayWait: boolean,
): Promise<HeardMessage | null | typeof NOT_YET> {
  try {
    const card = await platform.readCard(message)
    if (card?.isGrowing && mayWait) return NOT_YET
    return card && { ...message, parts: card.parts }
  } catch (error) {
    if (!(error instanceof ChatFailure)) throw error
    if (error.kind === 'passing' && mayWait) return NOT_YET
    // The card stays out of the room, where its placeholder would be taken for an answer or for a
    // debater's turn.
    return { ...message, obstacle: `Its card could not be read. ${error.message}` }
  }
}
