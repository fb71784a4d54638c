import type { Viewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { MessageDestination, RoomsRoomFragment } from '../../generated/graphql.js'
import { othersIn } from './names.js'

type Room = RoomsRoomFragment

export function isDisbanded(room: Room): boolean {
  return room.party?.status === 'DISBANDED'
}

export function isMuted(room: Room, actorId: string): boolean {
  return room.muted.some(({ id }) => id === actorId)
}

/** Where the viewer's messages go, if they may write here. */
export function destinationOf(room: Room, viewer: Viewer | null): MessageDestination | undefined {
  if (!viewer || !allows(room, 'MESSAGE_SEND')) return undefined
  if (room.party) return { partyId: room.party.id }
  return room.kind === 'HALL' ? { hall: true } : { actorId: othersIn(room, viewer.id)[0]?.id }
}
