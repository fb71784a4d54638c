import { EMPTY_LIST, listOf, NOW } from '../../../platform/database/composed-reads.js'
import type { Quest } from '../../../platform/database/models.js'
import { type Party, type PartyMember, Prisma } from '../../../platform/database/models.js'
import { objectOf, rowOf, type Shape } from '../../../platform/database/rows.js'
import { primeStanding, type Standing, sqlStanding } from '../../authority/delegations/holder.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { primeEntity } from '../../kernel/graphql/entities.js'
import type { Selection } from '../../kernel/graphql/selection.js'
import { primeParty } from './load-party.js'
import { leadOf } from './parties.js'

// Reads the parties to which the rows of a list lead, in that list's own statement.

/** How much of each party is read. Each includes those before it, and a roster comes with the quest. */
export type PartyDetail = 'party' | 'leader' | 'roster'

export function detailOfParty(party: Selection): PartyDetail {
  if (party.has('members') || party.has('quest')) return 'roster'
  return party.has('leader') || party.has('onBehalfOf') ? 'leader' : 'party'
}

export interface PartyRows {
  parties: { party: Party; standing: Standing }[]
  places: PartyMember[]
  quests: Quest[]
}

const PARTY = rowOf('Party', 'party')
const PLACES = listOf(rowOf('PartyMember', 'place'), Prisma.sql`FROM place ORDER BY id`)
const QUESTS = listOf(
  rowOf('Quest', 'its_quest'),
  Prisma.sql`FROM quests AS its_quest WHERE party_id = ANY (ARRAY(SELECT id FROM party))`,
)

const LEADING = ['SELECT leader_id FROM party', 'SELECT on_behalf_of_id FROM party']

/** Subqueries for the actors whose names the parties may be asked for. */
export const IN_PARTIES: Record<PartyDetail, string[]> = {
  party: [],
  leader: LEADING,
  roster: [...LEADING, 'SELECT actor_id FROM place', 'SELECT on_behalf_of_id FROM place'],
}

/** The tables that `partyRows` reads, for the `party_id` of each row of `list`. */
export function partyTables(list: string): Prisma.Sql {
  const ids = `ANY (ARRAY(SELECT party_id FROM ${list}))`
  // PostgreSQL does not read a table that the statement leaves unused.
  return Prisma.raw(`party AS (SELECT * FROM parties WHERE id = ${ids}),
    place AS (SELECT * FROM party_members WHERE party_id = ${ids} AND left_at IS NULL)`)
}

export function partyRows(detail: PartyDetail): Shape<PartyRows> {
  const json = detail === 'party' ? Prisma.raw('NULL') : sqlStanding('party', 'leader_id', NOW)
  const standing: Shape<Standing> = { json, read: (value) => value as Standing }
  return objectOf({
    parties: listOf(objectOf({ party: PARTY, standing }), Prisma.sql`FROM party`),
    places: detail === 'roster' ? PLACES : EMPTY_LIST,
    quests: detail === 'roster' ? QUESTS : EMPTY_LIST,
  })
}

/** Whoever sees a row of the list must be able to see its party. */
export function primeParties(context: Context, rows: PartyRows, detail: PartyDetail): void {
  const rosters = grouped(rows.places, (place) => place.partyId)
  const quests = new Map(rows.quests.map((quest) => [quest.partyId, quest]))
  for (const { party, standing } of rows.parties) {
    primeEntity(context, 'Party', party.id, party)
    if (detail !== 'party') primeStanding(context, leadOf(party), standing)
    if (detail !== 'roster') continue
    const members = rosters.get(party.id) ?? []
    primeParty(context, { ...party, members, quest: quests.get(party.id) ?? null })
  }
}
