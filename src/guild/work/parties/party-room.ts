import type { Room, RoomAgent } from '../../../platform/database/models.js'
import { actorsById } from '../../authority/identity/actor-store.js'
import { roomRulesOf } from '../../inbox/room-rules.js'
import type { ActorRow } from '../../kernel/caller.js'
import { relate } from '../../kernel/deciding/row-values.js'
import { byId } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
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

/** The room of a party whose lock is already held. */
export function roomOfParty(step: Step, party: LockedParty): PartyRoom {
  // An attendee is the same object each time, so that lists of attendees can be compared.
  const known = new Map<string, Attendee>()
  function attendees(): Attendee[] {
    const holdings = participants(party)
    const actors = actorsById(
      step,
      holdings.map((each) => each.actorId),
    )
    return attendeesOf(holdings, actors).map((attendee) => {
      const key = `${attendee.actorId} ${attendee.onBehalfOfId}`
      if (!known.has(key)) known.set(key, attendee)
      return known.get(key) ?? attendee
    })
  }
  return relate(roomRulesOf(step, party.id), { party: () => party, attendees })
}

export function attendeesOf(holdings: Holding[], actors: ActorRow[]): Attendee[] {
  const actorsWithId = byId(actors)
  return holdings.flatMap((holding) => {
    const actor = actorsWithId.get(holding.actorId)
    return actor ? { ...holding, actor } : []
  })
}
