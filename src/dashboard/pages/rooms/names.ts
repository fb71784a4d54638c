import type { ActorNameFragment, RoomKind } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'

export const HALL = translated({ en: 'The hall', zh: '大厅' })

/**
 * Normalizes a room's name from the address, which people may have typed and other programs may have
 * escaped.
 */
export function roomNameFrom(given: string): string {
  const name = given.replace(/^%40/, '@').normalize('NFKC').trim()
  return name.toLowerCase() === 'hall' ? 'hall' : name
}

interface Titled {
  kind: RoomKind
  party?: { name: string } | null
  participants?: { actor: ActorNameFragment }[]
}

/**
 * Returns the participants besides the viewer. The viewer's own direct room has one, and that of the
 * viewer's agent has two.
 */
export function othersIn(room: Titled, viewerId: string | undefined): ActorNameFragment[] {
  return (room.participants ?? []).map(({ actor }) => actor).filter(({ id }) => id !== viewerId)
}

export function titleOf(room: Titled, viewerId: string | undefined): string {
  if (room.kind === 'HALL') return HALL
  const others = othersIn(room, viewerId).map((actor) => actor.displayName)
  return room.party?.name ?? others.join(' · ')
}
