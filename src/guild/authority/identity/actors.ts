import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import { oneRow, readRows, rowOf, type Shape } from '../../../platform/database/rows.js'
import { anyId, runSql } from '../../../platform/database/statements.js'
import type { ActorRow, AgentRow, MemberRow } from '../../kernel/caller.js'
import { idOrHandle } from '../../kernel/references.js'
import { notFound } from '../../kernel/refusal.js'
import { indexTerms, labelTerm } from '../../kernel/search-terms.js'

export const withProfile = { member: true, agent: true, worker: true } as const

/** What `withProfile` includes, for hand-written statements that read `actors AS actor`. */
const PROFILE = {
  member: oneRow(
    rowOf('Member', 'member'),
    `FROM members AS member WHERE actor.kind = 'MEMBER' AND member.id = actor.id`,
  ),
  agent: oneRow(
    rowOf('Agent', 'agent'),
    `FROM agents AS agent WHERE actor.kind = 'AGENT' AND agent.id = actor.id`,
  ),
  worker: oneRow(rowOf('Worker', 'worker'), 'FROM workers AS worker WHERE worker.id = actor.id'),
}

export const ACTOR: Shape<ActorRow> = rowOf('Actor', 'actor', PROFILE)

export function isMember<Row extends ActorRow>(actor: Row): actor is Row & MemberRow {
  return actor.member !== null
}

export function isAgent<Row extends ActorRow>(actor: Row): actor is Row & AgentRow {
  return actor.agent !== null
}

export function readActors(sql: Sql, ids: readonly string[]): Promise<ActorRow[]> {
  return readRows(sql, ACTOR)`/* readActors */
    SELECT ${ACTOR.json} FROM actors AS actor WHERE id = ${anyId(ids)}`
}

export function readActorByHandle(sql: Sql, handleKey: string): Promise<ActorRow[]> {
  return readRows(sql, ACTOR)`/* readActorByHandle */
    SELECT ${ACTOR.json} FROM actors AS actor WHERE handle_key = ${handleKey}`
}

export async function findActorOrChatGuest(sql: Sql, reference: string): Promise<ActorRow | null> {
  const key = idOrHandle(reference)
  const [actor] = await ('id' in key
    ? readActors(sql, [key.id])
    : readActorByHandle(sql, key.handleKey))
  return actor ?? null
}

/** Finds a member or an agent. A chat guest holds nothing and has no inbox, so it is not found. */
export async function findActor(sql: Sql, reference: string): Promise<ActorRow | null> {
  const actor = await findActorOrChatGuest(sql, reference)
  return actor?.kind === 'CHAT_GUEST' ? null : actor
}

export async function requireActorOrChatGuest(
  sql: Sql,
  reference: string,
  field: string,
): Promise<ActorRow> {
  const actor = await findActorOrChatGuest(sql, reference)
  if (!actor) throw notFound('member or agent', field)
  return actor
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

/** The id for a list's optional filter. An unknown actor is an error rather than an empty list. */
export async function actorIdFor(
  sql: Sql,
  reference: string | undefined,
  field: string,
): Promise<string | undefined> {
  return reference === undefined
    ? undefined
    : (await requireActorOrChatGuest(sql, reference, field)).id
}

/** The member who answers for an agent: its owner, or else its sponsor. */
export function keeperOf(actor: Pick<ActorRow, 'agent'>): string | null {
  return actor.agent?.ownerId ?? actor.agent?.sponsorId ?? null
}

/** The agents for which `keeperOf` gives this member. */
export function keptBy(memberId: string): Prisma.AgentWhereInput {
  return { OR: [{ ownerId: memberId }, { ownerId: null, sponsorId: memberId }] }
}

/** `keptBy`, as a subquery of ids. It has no rows if there is no member. */
export function sqlKeptBy(memberId: string | null): Prisma.Sql {
  return Prisma.sql`SELECT id FROM agents
    WHERE owner_id = ${memberId}::uuid OR (owner_id IS NULL AND sponsor_id = ${memberId}::uuid)`
}

/** The agents whose keeper matches a filter. It joins more tables than `keptBy` does. */
export function keptByAnyOf(person: Prisma.ActorWhereInput): Prisma.AgentWhereInput {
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
  await runSql(tx)`/* lockActor */
    SELECT FROM actors WHERE id = ${anyId(ids)} ORDER BY id FOR NO KEY UPDATE`
}
