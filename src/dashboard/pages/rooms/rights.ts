// What to offer. The guild decides again when the act arrives.

import type { Viewer } from '../../data/session.js'
import type {
  MessageDestination,
  RoomsActorFragment,
  RoomsMessageFragment,
  RoomsRelayFragment,
  RoomsRoomFragment,
} from '../../generated/graphql.js'
import { othersIn } from './names.js'

type Room = RoomsRoomFragment

function answersFor(viewer: Viewer, actor: RoomsActorFragment): boolean {
  if (actor.__typename !== 'Agent') return false
  return actor.owner?.id === viewer.id || actor.sponsor?.id === viewer.id
}

function isIn(room: Room, viewer: Viewer): boolean {
  return room.kind === 'HALL' || room.participants.some(({ actor }) => actor.id === viewer.id)
}

export function isDisbanded(room: Room): boolean {
  return room.party?.status === 'DISBANDED'
}

export function isMuted(room: Room, actorId: string): boolean {
  return room.muted.some(({ id }) => id === actorId)
}

/** Where the viewer's messages go, if they may write here. */
export function destinationOf(room: Room, viewer: Viewer | null): MessageDestination | undefined {
  if (!viewer || !isIn(room, viewer) || isDisbanded(room)) return undefined
  if (room.party) return { partyId: room.party.id }
  return room.kind === 'HALL' ? { hall: true } : { actorId: othersIn(room, viewer.id)[0]?.id }
}

/** Never as an agent: its watermark decides what its next prompt holds. */
export function mayMarkRead(room: Room, viewer: Viewer | null): boolean {
  if (!viewer?.isMember) return false
  const ownsOne = room.participants.some(
    ({ actor }) => actor.__typename === 'Agent' && actor.owner?.id === viewer.id,
  )
  return isIn(room, viewer) || (room.kind === 'DIRECT' && ownsOne)
}

/** To stop, resume, mute and configure. */
export function mayControl(room: Room, viewer: Viewer | null): boolean {
  if (!viewer?.isMember || isDisbanded(room)) return false
  if (viewer.isModerator) return true
  if (room.kind === 'HALL') return false
  const keepsOne = room.participants.some(({ actor }) => answersFor(viewer, actor))
  return isIn(room, viewer) || (room.kind === 'DIRECT' && keepsOne)
}

export function mayReleaseBrake(room: Room, viewer: Viewer | null): boolean {
  if (!viewer?.isMember) return false
  const keepsOne = room.participants.some(({ actor }) => answersFor(viewer, actor))
  return viewer.isModerator || isIn(room, viewer) || keepsOne
}

export function mayRedact(message: RoomsMessageFragment, viewer: Viewer | null): boolean {
  if (!viewer || message.redactedAt) return false
  const { sender, onBehalfOf } = message
  const isTheirs = sender.id === viewer.id || onBehalfOf?.id === viewer.id
  return viewer.isModerator || isTheirs || answersFor(viewer, sender)
}

export function mayStartRelay(room: Room, viewer: Viewer | null): boolean {
  const { party } = room
  if (!party || !viewer || !destinationOf(room, viewer) || room.stopped) return false
  if (party.relays.nodes[0]?.status === 'RUNNING' || room.participants.length < 2) return false
  return viewer.isMember || (party.leader.id === viewer.id && !isMuted(room, viewer.id))
}

export function mayEndRelay(room: Room, relay: RoomsRelayFragment, viewer: Viewer | null): boolean {
  if (!viewer || viewer.isMember) return mayControl(room, viewer)
  const involved = [relay.starter, ...relay.turns.map((turn) => turn.speaker)]
  return involved.some(({ id }) => id === viewer.id) && !isMuted(room, viewer.id)
}
