import type { MessageDestination } from './generated/types.js'

/** Where a message goes, from a quest's code, a party's id, an @handle or "hall". */
export function destinationOf(room: string): MessageDestination {
  const name = room.normalize('NFKC').trim()
  if (name.toLowerCase() === 'hall') return { hall: true }
  return name.startsWith('@') ? { actorId: name } : { partyId: name }
}
