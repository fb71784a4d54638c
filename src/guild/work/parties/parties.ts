import { validate as isUuid } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import type { Party } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { quoted } from '../../../platform/text.js'
import { participantIds } from '../../authority/membership.js'
import { adoptRoom } from '../../inbox/room-rules.js'
import { relate } from '../../kernel/deciding/row-values.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { type HeldRight, type Holding, inPerson } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { type PartyPart, partyLock, partySlice, readPartyCores } from './party-store.js'

/** A party is named by its own id, or by its quest's id or code. */
export function idOfParty(reference: string): Prisma.Sql {
  const [id, code] = isUuid(reference) ? [reference, null] : [null, reference.toUpperCase()]
  return Prisma.sql`coalesce(
    (SELECT party_id FROM quests WHERE id = (SELECT ${id}::uuid)),
    (SELECT party_id FROM quests WHERE code = (SELECT ${code}::text)),
    ${id}::uuid)`
}

export async function findParty(sql: Sql, reference: string): Promise<{ id: string } | null> {
  const [party] = await querySql<{ id: string }[]>(sql)`/* findParty */
    SELECT id FROM parties WHERE id = ${idOfParty(reference)}`
  return party ?? null
}

/** Reads parties for a resolver. */
export async function readParties(sql: Sql, ids: readonly string[]): Promise<LockedParty[]> {
  const parties = await readPartyCores(sql, ids)
  return parties.map(({ party, roster, quests }) => ({
    ...party,
    members: roster,
    quest: quests[0] ?? null,
  }))
}

export async function requirePartyId(sql: Sql, reference: string, field: string): Promise<string> {
  const party = await findParty(sql, reference)
  if (!party) throw notFound('party', field)
  return party.id
}

/** The party with this id, or that of the quest with this id or code. */
export const namedParty = partyLock('named party', idOfParty)

/**
 * A party of the working copy. It takes no lock, so the command must hold it already or have made
 * the party.
 */
export function partyById(step: Step, id: string): LockedParty {
  const { copy } = step
  const party = copy.find('Party', id) ?? adoptParty(step, id)
  return relate(party, {
    members: () => copy.rows('PartyMember').filter((each) => each.partyId === id && !each.leftAt),
    quest: () => copy.rows('Quest').find((each) => each.partyId === id) ?? null,
  })
}

function adoptParty(step: Step, id: string): Party {
  const { copy } = step
  const loaded = copy.read(partySlice(id))
  if (!loaded) throw new Error(`There is no party ${id}.`)
  copy.adoptAll('PartyMember', loaded.roster)
  copy.adoptAll('Quest', loaded.quests)
  for (const room of loaded.rooms) adoptRoom(step, room)
  return copy.adopt('Party', loaded.party)
}

/** Locks and reads the party that a slice leads to, if there is one. */
export function lockPartyIfFound(step: Step, lock: Slice<string | null>): LockedParty | null {
  const id = step.copy.read(lock)
  return id ? partyById(step, id) : null
}

export function lockPartyById(step: Step, id: string, ...parts: PartyPart<unknown>[]): LockedParty {
  const party = lockPartyIfFound(step, namedParty(id, ...parts))
  if (!party) throw new Error(`There is no party ${id}.`)
  return party
}

/** Makes a party the subject of the command's audit entry, and links its events to it. */
export function aboutParty({ commandLog }: Step, party: LockedParty): void {
  commandLog.about(
    { type: 'party', id: party.id, code: party.quest?.code, title: party.name },
    { party, questId: party.quest?.id },
  )
}

export function lockParty(
  step: Step,
  reference: string,
  field: string,
  ...parts: PartyPart<unknown>[]
): LockedParty {
  const party = lockPartyIfFound(step, namedParty(reference, ...parts))
  if (!party) throw notFound('party', field)
  aboutParty(step, party)
  return party
}

export function partyName(party: LockedParty): string {
  return party.quest ? `the party of ${party.quest.code}` : `the party ${quoted(party.name)}`
}

export function leadOf(party: Party): Holding {
  return { actorId: party.leaderId, onBehalfOfId: party.onBehalfOfId }
}

/** Everyone who takes part: those on the roster, and the members whom they act for. */
export function participants(party: Pick<LockedParty, 'members'>): Holding[] {
  const roster = party.members.map(({ actorId, onBehalfOfId }) => ({ actorId, onBehalfOfId }))
  const rosterIds = new Set(roster.map(({ actorId }) => actorId))
  const represented = participantIds(roster).filter((id) => !rosterIds.has(id))
  return [...roster, ...represented.map(inPerson)]
}

/** One of the `participants`. It is asked for each task of a board, so it does not list them all. */
export function participant({ members }: LockedParty, actorId: string | null): Holding | undefined {
  if (!actorId) return undefined
  const place = members.find((each) => each.actorId === actorId)
  if (place) return { actorId, onBehalfOfId: place.onBehalfOfId }
  return members.some((each) => each.onBehalfOfId === actorId) ? inPerson(actorId) : undefined
}

/** Whether a holding is the lead, or the member for whom the party is led. */
export function speaksForLead(party: Party, { actorId }: Holding): boolean {
  return actorId === party.leaderId || actorId === party.onBehalfOfId
}

export function asLeader(party: LockedParty): HeldRight {
  const message = `Only the leader of ${partyName(party)}, or the member it leads for, can do this. Ask the leader.`
  return { holdings: [leadOf(party)], otherwise: new Refusal('FORBIDDEN', message) }
}

export function asParticipant(party: LockedParty): HeldRight {
  const way = party.quest ? 'Take a seat first.' : 'Apply with partyApply.'
  const message = `You are not in ${partyName(party)}. ${way}`
  return { holdings: participants(party), otherwise: new Refusal('FORBIDDEN', message) }
}
