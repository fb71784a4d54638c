import type { Room, RoomAgent } from '../../platform/database/models.js'
import { manyRows, objectOf, rowOf } from '../../platform/database/rows.js'
import { relate } from '../kernel/deciding/row-values.js'
import type { Step } from '../kernel/step.js'

/** What a room says about waking agents. */
export type RoomRules = Room & { agents: RoomAgent[] }

/** Gives a room of the working copy its agents' settings. They are loaded together. */
function withAgents({ copy }: Step, room: Room): RoomRules {
  return relate(room, {
    agents: () => copy.rows('RoomAgent').filter(({ roomId }) => roomId === room.id),
  })
}

/** A party's room is loaded with the party, so the party must be in the working copy. */
export function roomRulesOf(step: Step, partyId: string): RoomRules {
  const room = step.copy.rows('Room').find((each) => each.partyId === partyId)
  if (!room) throw new Error(`The party ${partyId} has not been loaded.`)
  return withAgents(step, room)
}

export function isMuted(room: Pick<RoomRules, 'agents'>, agentId: string): boolean {
  return room.agents.some((agent) => agent.agentId === agentId && agent.muted)
}

/** For statements that read `rooms AS room`. */
export const ROOM_WITH_AGENTS = objectOf({
  room: rowOf('Room', 'room'),
  agents: manyRows(
    rowOf('RoomAgent', 'setting'),
    'FROM room_agents AS setting WHERE room_id = room.id',
  ),
})

export function adoptRoom(step: Step, loaded: { room: Room; agents: RoomAgent[] }): RoomRules {
  step.copy.adoptAll('RoomAgent', loaded.agents)
  return withAgents(step, step.copy.adopt('Room', loaded.room))
}
