import { ClientError, Refused } from './errors.js'
import type { MessageDestination } from './generated/types.js'

/** Where a message goes, from a quest's code, a party's id, an @handle or "hall". */
export function destinationOf(room: string): MessageDestination {
  const name = room.normalize('NFKC').trim()
  if (name.toLowerCase() === 'hall') return { hall: true }
  return name.startsWith('@') ? { actorId: name } : { partyId: name }
}

/**
 * A handle without its @ is looked up as a party, so the refusal points that out. Trying it as a
 * handle instead could send a message that was meant for a party to a stranger.
 */
export function explainUnknownRoom(error: unknown): never {
  const refusal = error instanceof Refused ? error.payload.userErrors[0] : undefined
  if (refusal?.code !== 'NOT_FOUND' || refusal.field?.at(-1) !== 'partyId') throw error
  throw new ClientError('NOT_FOUND', 'That is no party that you can see. A handle needs its @.')
}
