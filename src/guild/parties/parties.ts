import { validate as isUuid } from 'uuid'
import type { Sql } from '../../platform/database/client.js'
import type { Party, PartyMember, Quest } from '../../platform/database/models.js'
import { quoted } from '../../platform/text.js'
import type { Step } from '../core/command.js'
import { idOrCode } from '../core/references.js'
import { notFound, Refusal } from '../core/refusal.js'
import type { HeldRight, Holding } from '../delegations/authorize.js'

export type LockedParty = Party & { members: PartyMember[]; quest: Quest | null }

/** A party is named by its own id, or by its quest's id or code. */
export function findParty(sql: Sql, reference: string): Promise<{ id: string } | null> {
  const byQuest = { quest: idOrCode(reference) }
  if (!isUuid(reference)) return sql.party.findFirst({ where: byQuest, select: { id: true } })
  return findByEitherId(sql, reference)
}

async function findByEitherId(sql: Sql, id: string): Promise<{ id: string } | null> {
  const [party] = await sql.$queryRaw<{ id: string }[]>`/* findParty */
    SELECT id FROM parties WHERE id = ${id}::uuid
    UNION ALL SELECT party_id FROM quests WHERE id = ${id}::uuid`
  return party ?? null
}

export async function requirePartyId(sql: Sql, reference: string, field: string): Promise<string> {
  const party = await findParty(sql, reference)
  if (!party) throw notFound('party', field)
  return party.id
}

/** Takes the one lock that covers a party, its quest, its seats and its tasks, and then reads it. */
export async function lockPartyById(tx: Sql, id: string): Promise<LockedParty> {
  await tx.$executeRaw`/* lockParty */ SELECT FROM parties WHERE id = ${id}::uuid FOR NO KEY UPDATE`
  return tx.party.findUniqueOrThrow({
    where: { id },
    include: { members: { where: { leftAt: null }, orderBy: { id: 'asc' } }, quest: true },
  })
}

export async function lockParty(
  { tx, trail }: Step,
  reference: string,
  field: string,
): Promise<LockedParty> {
  const party = await lockPartyById(tx, await requirePartyId(tx, reference, field))
  trail.about(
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
  const represented = new Set(roster.flatMap(({ onBehalfOfId }) => onBehalfOfId ?? []))
  for (const { actorId } of roster) represented.delete(actorId)
  return [...roster, ...Array.from(represented, (actorId) => ({ actorId, onBehalfOfId: null }))]
}

export function participant(party: LockedParty, actorId: string | null): Holding | undefined {
  return participants(party).find((each) => each.actorId === actorId)
}

/** Whether a holding is the lead, or the member for whom the party is led. */
export function speaksForLead(party: Party, { actorId }: Holding): boolean {
  return actorId === party.leaderId || actorId === party.onBehalfOfId
}

export function asLeader(party: LockedParty): HeldRight {
  const message = `Only the leader of ${partyName(party)}, or the member it leads for, can do this.`
  return { holdings: [leadOf(party)], otherwise: new Refusal('FORBIDDEN', message) }
}

export function asParticipant(party: LockedParty): HeldRight {
  const way = party.quest ? 'Take a seat first.' : 'Apply with partyApply.'
  const message = `You are not in ${partyName(party)}. ${way}`
  return { holdings: participants(party), otherwise: new Refusal('FORBIDDEN', message) }
}
