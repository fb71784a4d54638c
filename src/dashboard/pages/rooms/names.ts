import type { ActorNameFragment, RoomKind } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'

export const HALL = translated({ en: 'The hall', zh: '大厅' })

/** A room's name from the address, which people also type and other programs escape. */
export function roomNameFrom(given: string): string {
  const name = given.replace(/^%40/, '@').normalize('NFKC').trim()
  return name.toLowerCase() === 'hall' ? 'hall' : name
}

interface Titled {
  kind: RoomKind
  party?: { name: string } | null
  participants?: { actor: ActorNameFragment }[]
}

/** One in the viewer's own direct room, and two in a room of the viewer's agent. */
export function othersIn(room: Titled, viewerId: string | undefined): ActorNameFragment[] {
  return (room.participants ?? []).map(({ actor }) => actor).filter(({ id }) => id !== viewerId)
}

export function titleOf(room: Titled, viewerId: string | undefined): string {
  if (room.kind === 'HALL') return HALL
  const others = othersIn(room, viewerId).map((actor) => actor.displayName)
  return room.party?.name ?? others.join(' · ')
}
