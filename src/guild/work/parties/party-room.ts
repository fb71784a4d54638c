import type { Room, RoomAgent } from '../../../platform/database/models.js'
import { manyRows, readRows, rowOf } from '../../../platform/database/rows.js'
import { ACTOR } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { participants } from './parties.js'

// A party's lock covers its room too, and the board reads there who is present and who is muted.

/** Someone who can be woken in a room, and for whom they are there. */
export type Attendee = Holding & { actor: ActorRow }

export interface LockedRoom extends Room {
  party: LockedParty | null
  agents: RoomAgent[]
  /** It is empty for the hall, because everyone is there. */
  attendees: Attendee[]
}

export type PartyRoom = LockedRoom & { party: LockedParty }

export const ROOM = rowOf('Room', 'room', {
  agents: manyRows(
    rowOf('RoomAgent', 'setting'),
    'FROM room_agents AS setting WHERE room_id = room.id',
  ),
  actors: manyRows(ACTOR, 'FROM actors AS actor WHERE actor.id = ANY (present.ids)'),
})

/** The room of a party whose lock is already held. */
export async function roomOfParty({ tx }: Step, party: LockedParty): Promise<PartyRoom> {
  const holdings = participants(party)
  const actorIds = holdings.map((each) => each.actorId)
  const [found] = await readRows(tx, ROOM)`/* readPartyRoom */
    SELECT ${ROOM.json} FROM rooms AS room, LATERAL (SELECT (SELECT ${actorIds}::uuid[])) AS present (ids)
    WHERE party_id = ${party.id}::uuid`
  if (!found) throw new Error(`The party ${party.id} has no room.`)
  const { actors, ...room } = found
  return { ...room, party, attendees: attendeesOf(holdings, actors) }
}

export function attendeesOf(holdings: Holding[], actors: ActorRow[]): Attendee[] {
  return holdings.flatMap((holding) => {
    const actor = actors.find(({ id }) => id === holding.actorId)
    return actor ? { ...holding, actor } : []
  })
}
