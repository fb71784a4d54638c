import type { Sql } from '../../platform/database/client.js'
import type { Actor, Agent, Member, Prisma, Worker } from '../../platform/database/models.js'
import { indexTerms, labelTerm } from '../../platform/search-terms.js'
import { idOrHandle } from '../core/references.js'
import { notFound } from '../core/refusal.js'

export type ActorRow = Actor & { member: Member | null; agent: Agent | null; worker: Worker | null }
export type MemberRow = ActorRow & { member: Member }
export type AgentRow = ActorRow & { agent: Agent }

export const withProfile = { member: true, agent: true, worker: true } as const

export function isMember(actor: ActorRow): actor is MemberRow {
  return actor.member !== null
}

export function isAgent(actor: ActorRow): actor is AgentRow {
  return actor.agent !== null
}

export function findActor(sql: Sql, reference: string): Promise<ActorRow | null> {
  return sql.actor.findUnique({ where: idOrHandle(reference), include: withProfile })
}

export async function requireActor(sql: Sql, reference: string, field: string): Promise<ActorRow> {
  const actor = await findActor(sql, reference)
  if (!actor) throw notFound('member or agent', field)
  return actor
}

export async function requireMember(
  sql: Sql,
  reference: string,
  field: string,
): Promise<MemberRow> {
  const actor = await findActor(sql, reference)
  if (!actor || !isMember(actor)) throw notFound('member', field)
  return actor
}

export async function requireAgent(sql: Sql, reference: string, field: string): Promise<AgentRow> {
  const actor = await findActor(sql, reference)
  if (!actor || !isAgent(actor)) throw notFound('agent', field)
  return actor
}

/** For an optional filter: an unknown actor is an error rather than an empty list. */
export async function actorIdFor(
  sql: Sql,
  reference: string | undefined,
  field: string,
): Promise<string | undefined> {
  return reference === undefined ? undefined : (await requireActor(sql, reference, field)).id
}

/** The member who answers for an agent: its owner, or else its sponsor. */
export function keeperOf(actor: Pick<ActorRow, 'agent'>): string | null {
  return actor.agent?.ownerId ?? actor.agent?.sponsorId ?? null
}

/** `keeperOf`, as a filter. */
export function keptBy(person: Prisma.ActorWhereInput): Prisma.AgentWhereInput {
  return { OR: [{ owner: { actor: person } }, { ownerId: null, sponsor: { actor: person } }] }
}

/** The agent that a worker counts as. Anyone else is their own root. */
export function rootOf(actor: Pick<ActorRow, 'id' | 'worker'>): string {
  return actor.worker?.rootId ?? actor.id
}

export function at(actor: { handle: string }): string {
  return `@${actor.handle}`
}

export function actorSearchTerms(
  names: { handle: string; displayName: string },
  skills: readonly string[],
): string[] {
  const words = indexTerms([names.handle, names.displayName, ...skills])
  const labels = skills.map((skill) => labelTerm('skill', skill))
  return [...words, ...labels, labelTerm('name', names.displayName)]
}

/** Locks actors' rows, in the order of their ids, to change their profiles or their reputation. */
export async function lockActor(tx: Sql, ...ids: string[]): Promise<void> {
  await tx.$executeRaw`/* lockActor */
    SELECT FROM actors WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`
}
