import type { Relay, Room } from '../../platform/database/models.js'
import { action, type Facts, onlyIf, viewerActionsOf } from '../authority/viewer-actions.js'
import type { Caller } from '../kernel/caller.js'
import { byId, type Context } from '../kernel/graphql/context.js'
import { findAll } from '../kernel/graphql/entities.js'
import { loadParty } from '../work/parties/load-party.js'
import { participants } from '../work/parties/parties.js'
import { attendeesOf, type LockedRoom, type PartyRoom } from '../work/parties/party-room.js'
import { relayEnd, requireRunning } from './relays/end.js'
import type { RelayWithTurns } from './relays/relay-store.js'
import { withTurns } from './relays/relays.js'
import { refuseMutedStarter, relayStart, requireOpenToRelays } from './relays/start.js'
import { roomConfigure } from './rooms/configure.js'
import { requireChangeOfStop, roomReset, roomResume, roomStop } from './rooms/control.js'
import { roomMute, roomUnmute } from './rooms/mute.js'
import { agentSettings, loadRoomOfParty } from './rooms/room-types.js'
import { attending, refuseIfDisbanded } from './rooms/rooms.js'
import { messageSend } from './rooms/send-mutation.js'
import { requireReader, roomMarkRead } from './rooms/watermarks.js'

interface RoomFacts extends Facts {
  room: LockedRoom
  runningRelay: RelayWithTurns | undefined
}

async function loadRunningRelay(
  context: Context,
  partyId: string,
): Promise<RelayWithTurns | undefined> {
  return context.batch('running relay', partyId, async (ids) => {
    const where = { partyId: { in: ids }, status: 'RUNNING' } as const
    const relays = await context.sql.relay.findMany({ where, include: withTurns })
    return new Map(relays.map((relay) => [relay.partyId, relay]))
  })
}

async function loadRoomFacts(context: Context, row: Room): Promise<RoomFacts> {
  const [agents, party, runningRelay] = await Promise.all([
    agentSettings(context, row.id),
    row.partyId ? loadParty(context, row.partyId) : null,
    row.partyId ? loadRunningRelay(context, row.partyId) : undefined,
  ])
  const holdings = party ? participants(party) : []
  const actorIds = [row.firstId ?? [], row.secondId ?? [], holdings.map((each) => each.actorId)]
  const actors = await findAll(context, 'Actor', actorIds.flat())
  const attendees = party ? attendeesOf(holdings, actors) : actors.map(attending)
  const room = { ...row, party, agents, attendees }
  return { links: { party: party ?? undefined }, room, runningRelay }
}

function theRoom({ room }: RoomFacts): LockedRoom {
  return room
}

function thePartyRoom({ room }: RoomFacts): PartyRoom {
  const { party } = room
  onlyIf(party !== null)
  return { ...room, party }
}

/** A direct message is addressed to an actor, so only the room's two sides can write in it. */
function theDestination({ room }: RoomFacts, caller: Caller): LockedRoom {
  onlyIf(room.kind !== 'DIRECT' || [room.firstId, room.secondId].includes(caller.rootId))
  return room
}

viewerActionsOf('Room', loadRoomFacts, [
  action(
    messageSend,
    theDestination,
    ({ room }) => refuseIfDisbanded(room),
    'though during a relay an agent must wait for its turn',
  ),
  action(roomMarkRead, ({ room }: RoomFacts, caller) => requireReader(room, caller)),
  action(roomStop, theRoom, ({ room }) => requireChangeOfStop(room, true)),
  action(roomResume, theRoom, ({ room }) => requireChangeOfStop(room, false)),
  action(roomReset, theRoom),
  action(roomConfigure, theRoom, ({ room }) => refuseIfDisbanded(room)),
  action(roomMute, theRoom, undefined, 'for an agent in the room that is not muted'),
  action(roomUnmute, theRoom, undefined, 'for an agent that is muted'),
  action(relayStart, thePartyRoom, ({ room, runningRelay }, { caller }) => {
    requireOpenToRelays(room)
    onlyIf(!runningRelay)
    refuseMutedStarter(room, caller)
  }),
])

interface RelayFacts extends RoomFacts {
  relay: RelayWithTurns
}

async function loadRelayFacts(context: Context, row: Relay): Promise<RelayFacts | null> {
  const [room, relay] = await Promise.all([
    loadRoomOfParty(context, row.partyId),
    context.batch('relay with its turns', row.id, async (ids) =>
      byId(await context.sql.relay.findMany({ where: { id: { in: ids } }, include: withTurns })),
    ),
  ])
  return room && relay ? { ...(await loadRoomFacts(context, room)), relay } : null
}

viewerActionsOf('Relay', loadRelayFacts, [
  action(
    relayEnd,
    (facts: RelayFacts) => ({ room: thePartyRoom(facts), relay: facts.relay }),
    ({ relay }) => requireRunning(relay),
  ),
])
