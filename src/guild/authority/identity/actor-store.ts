// These find actors for a rule. They give each as it was when it was loaded, since a rule that changes
// an actor must first lock it.

import { querySql, runSql } from '../../../platform/database/statements.js'
import type { ActorRow, AgentRow, MemberRow } from '../../kernel/caller.js'
import type { Slice, Source } from '../../kernel/deciding/slices.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import { byId } from '../../kernel/graphql/context.js'
import { idOrHandle } from '../../kernel/references.js'
import { notFound } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'
import { isAgent, isMember, readActorByHandle, readActors } from './actors.js'

const actorsWithId = batchedSlice('actor', async ({ tx }, ids) => byId(await readActors(tx, ids)))

const actorWithHandle = slice('actor by handle', async ({ tx, remember }, handleKey: string) => {
  const [actor] = await readActorByHandle(tx, handleKey)
  if (actor) remember(actorsWithId(actor.id), actor)
  return actor
})

/** The actor with this id or handle. */
export function actorSlice(reference: string): Slice<ActorRow | undefined> {
  const key = idOrHandle(reference)
  return 'id' in key ? actorsWithId(key.id) : actorWithHandle(key.handleKey)
}

/** The slices of the actors that a command's input names, for its `load`. */
export function actorSlices(...references: (string | null | undefined)[]): Slice<unknown>[] {
  return references.flatMap((reference) => (reference ? actorSlice(reference) : []))
}

/** Spares a later load of an actor that came along with something else. */
export function rememberActor(source: Pick<Source, 'remember'>, actor: ActorRow): void {
  source.remember(actorsWithId(actor.id), actor)
  if (actor.handleKey) source.remember(actorWithHandle(actor.handleKey), actor)
}

/** The actors with these ids, which come from stored rows and so must exist. */
export function actorsById({ copy }: Step, ids: readonly string[]): ActorRow[] {
  return copy.readAll(ids.map((id) => actorsWithId(id))).map((actor, index) => {
    if (!actor) throw new Error(`There is no actor ${ids[index]}.`)
    return actor
  })
}

export function actorById(step: Step, id: string): ActorRow {
  return actorsById(step, [id])[0] as ActorRow
}

/** Finds a member or an agent. A chat guest holds nothing and has no inbox, so it is not found. */
export function findActorNamed({ copy }: Step, reference: string): ActorRow | null {
  const actor = copy.read(actorSlice(reference))
  return actor && actor.kind !== 'CHAT_GUEST' ? actor : null
}

export function actorNamed(step: Step, reference: string, field: string): ActorRow {
  const actor = findActorNamed(step, reference)
  if (!actor) throw notFound('member or agent', field)
  return actor
}

export function memberNamed(step: Step, reference: string, field: string): MemberRow {
  const actor = findActorNamed(step, reference)
  if (!actor || !isMember(actor)) throw notFound('member', field)
  return actor
}

export function agentNamed(step: Step, reference: string, field: string): AgentRow {
  const actor = findActorNamed(step, reference)
  if (!actor || !isAgent(actor)) throw notFound('agent', field)
  return actor
}

const moderators = slice(
  'moderators',
  ({ tx }) => querySql<{ id: string }[]>(tx)`/* readModerators */
  SELECT id FROM members WHERE role = 'MODERATOR' ORDER BY id`,
)

export function moderatorIds({ copy }: Step): string[] {
  return copy.read(moderators()).map(({ id }) => id)
}

const revisionSlice = slice(
  'revision of an actor',
  ({ tx }, id: string) => querySql<[{ revision: number }]>(tx)`/* lockRevision */
    SELECT revision FROM actors WHERE id = ${id}::uuid FOR NO KEY UPDATE`,
  { locks: 'actors' },
)

/** Locks an actor, and returns its revision as it was before the command. */
export function lockRevisionOf({ copy }: Step, id: string): number {
  return copy.read(revisionSlice(id))[0].revision
}

export function advanceRevisionOf({ copy }: Step, id: string): void {
  copy.onCommit(
    (tx) => runSql(tx)`/* advanceRevision */
      UPDATE actors SET revision = revision + 1 WHERE id = ${id}::uuid`,
  )
}
