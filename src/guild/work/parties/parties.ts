import { validate as isUuid } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import type { Party } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { manyRows, oneRow, readRows, rowOf, type Shape } from '../../../platform/database/rows.js'
import { anyId, querySql, runSql } from '../../../platform/database/statements.js'
import { quoted } from '../../../platform/text.js'
import { participantIds } from '../../authority/membership.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { type HeldRight, type Holding, inPerson } from '../../kernel/rights.js'

const PARTY: Shape<LockedParty> = rowOf('Party', 'party', {
  members: manyRows(
    rowOf('PartyMember', 'roster'),
    'FROM party_members AS roster WHERE party_id = party.id AND left_at IS NULL ORDER BY roster.id',
  ),
  quest: oneRow(rowOf('Quest', 'quest'), 'FROM quests AS quest WHERE party_id = party.id'),
})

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

export async function requirePartyId(sql: Sql, reference: string, field: string): Promise<string> {
  const party = await findParty(sql, reference)
  if (!party) throw notFound('party', field)
  return party.id
}

/** Reads parties without locking them. A command that calls it must hold their locks already. */
export function readParties(tx: Sql, ids: readonly string[]): Promise<LockedParty[]> {
  return readRows(tx, PARTY)`/* readParties */
    SELECT ${PARTY.json} FROM parties AS party WHERE id = ${anyId(ids)}`
}

/** Takes the one lock that covers a party, its quest, its seats and its tasks, and then reads it. */
async function lockIfFound(tx: Sql, reference: string): Promise<LockedParty | undefined> {
  const id = idOfParty(reference)
  const [locked, [party]] = await Promise.all([
    runSql(tx)`/* lockParty */ SELECT FROM parties WHERE id = ${id} FOR NO KEY UPDATE`,
    readRows(tx, PARTY)`/* readParty */
      SELECT ${PARTY.json} FROM parties AS party WHERE id = ${id}`,
  ])
  return locked > 0 ? party : undefined
}

export async function lockPartyById(tx: Sql, id: string): Promise<LockedParty> {
  const party = await lockIfFound(tx, id)
  if (!party) throw new Error(`There is no party ${id}.`)
  return party
}

export async function lockParty(
  { tx, commandLog }: Step,
  reference: string,
  field: string,
): Promise<LockedParty> {
  const party = await lockIfFound(tx, reference)
  if (!party) throw notFound('party', field)
  commandLog.about(
    { type: 'party', id: party.id, code: party.quest?.code, title: party.name },
    { party, questId: party.quest?.id },
  )
  return party
}

export function partyName(party: LockedParty): string {
  return party.quest ? `the party of ${party.quest.code}` : `the party ${quoted(party.name)}`
}

export function leadOf(party: Party): Holding {
  return { actorId: party.leaderId, onBehalfOfId: party.onBehalfOfId }
}

/** Everyone who takes part: those on the roster, and the members whom they act for. */
export function participants(party: LockedParty): Holding[] {
  const roster = party.members.map(({ actorId, onBehalfOfId }) => ({ actorId, onBehalfOfId }))
  const represented = participantIds(roster).filter(
    (id) => !roster.some(({ actorId }) => actorId === id),
  )
  return [...roster, ...represented.map(inPerson)]
}

export function participant(party: LockedParty, actorId: string | null): Holding | undefined {
  return participants(party).find((each) => each.actorId === actorId)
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
