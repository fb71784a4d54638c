import { v5 as derivedId } from 'uuid'
import type { Guest } from '../../../platform/database/models.js'
import { guestSlice } from '../../authority/guests/same-agent.js'
import { actorsById } from '../../authority/identity/actor-store.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { isGuest } from '../../kernel/caller.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'

/** An actor in a quest, with the side that it is on. */
export interface Trader {
  actorId: string
  sideId: string
  /**
   * The ids of everyone that it is tied to. Two actors who share any of these are on the same side.
   */
  ties: string[]
  /** Those of its ties that are at a peer. */
  homeTies: string[]
}

/** A guest's member and its agent at home have no rows here, so their ids are derived. */
function tiesAtHome({ peerId, memberHomeId, homeId }: Guest): string[] {
  const agent = derivedId(`agent ${homeId}`, peerId)
  return memberHomeId ? [derivedId(`member ${memberHomeId}`, peerId), agent] : [agent]
}

/** Loads what ties these holdings to a side, and returns the function that finds the side of each. */
export function findSides(step: Step, holdings: readonly Holding[]): (of: Holding) => Trader {
  const actors = actorsById(
    step,
    holdings.map((holding) => holding.actorId),
  )
  const keepers = new Map(actors.map((actor) => [actor.id, keeperOf(actor)]))
  const guests = step.copy.readAll(actors.filter(isGuest).map(({ id }) => guestSlice(id)))
  const atHome = new Map(guests.flatMap((guest) => (guest ? [[guest.id, tiesAtHome(guest)]] : [])))

  return ({ actorId, onBehalfOfId }) => {
    const homeTies = atHome.get(actorId) ?? []
    const known = [...homeTies, onBehalfOfId, keepers.get(actorId), actorId]
    const ties = known.flatMap((id) => id ?? [])
    return { actorId, sideId: ties[0] ?? actorId, ties, homeTies }
  }
}

export function onOneSide(one: Trader, other: Trader): boolean {
  return one.ties.some((id) => other.ties.includes(id))
}
