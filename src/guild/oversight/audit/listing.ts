import { z } from 'zod'
import type { Event, Prisma } from '../../../platform/database/models.js'
import { requireActorOrChatGuest } from '../../authority/identity/actors.js'
import { AUDIT_KIND } from '../../kernel/event-kinds.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Page } from '../../kernel/graphql/paging.js'
import { LIMITS, line, omittable, optional, parseArguments, reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { questIdFor } from '../../work/quests/quests.js'
import { windowInLog } from '../activity/cursors.js'
import { sentBy } from './actions.js'

/** Filters of which an entry must match at least one. */
type Alternatives = Prisma.EventWhereInput[]

const EVERYTHING: Alternatives = [{ kind: AUDIT_KIND }]

/**
 * A viewer sees what was done by, for or to it, and all that concerns its delegations. An owner
 * sees all of a personal agent's acts, since many are refused before any delegation has been looked
 * at.
 */
async function entriesVisibleTo({ sql, me }: Context): Promise<Alternatives> {
  if (!me) return [{ id: { in: [] } }]
  if (me.isModerator) return EVERYTHING
  if (me.worker) return [sentBy(me)]
  const delegations = await sql.delegation.findMany({
    where: { OR: [{ memberId: me.id }, { agentId: me.id }] },
    select: { id: true },
  })
  const delegationId = { in: delegations.map((each) => each.id) }
  const owned = await sql.actor.findMany({
    where: { agent: { ownerId: me.id }, worker: null },
    select: { id: true },
  })
  const mine = { in: [me.id, ...owned.map((each) => each.id)] }
  return [{ actorId: mine }, { targetId: mine }, { onBehalfOfId: me.id }, { delegationId }]
}

const filter = z.object({
  delegationId: omittable(reference),
  actorId: omittable(reference),
  questId: omittable(reference),
  action: optional(line(LIMITS.name)),
  outcome: omittable(z.string().toLowerCase()),
})

/** The conditions that an entry must all meet, with the one that best leads to an index first. */
async function conditionsOf(context: Context, args: object): Promise<Alternatives[]> {
  const { sql } = context
  const { delegationId, action, outcome, ...named } = parseArguments(filter, args)
  if (delegationId) {
    await requireById('delegation', ['delegationId', delegationId], (where) =>
      sql.delegation.findUnique({ where }),
    )
  }
  const actor = named.actorId && (await requireActorOrChatGuest(sql, named.actorId, 'actorId'))
  const questId = await questIdFor(sql, named.questId, 'questId')

  const conditions: Alternatives[] = []
  if (delegationId || questId) conditions.push([{ delegationId, questId }])
  if (actor) conditions.push([sentBy(actor), { onBehalfOfId: actor.id }])
  conditions.push(await entriesVisibleTo(context))
  const withheld = context.me?.withheld.map(({ id }) => id) ?? []
  if (withheld.length > 0) {
    conditions.push([{ delegationId: null }, { delegationId: { notIn: withheld } }])
  }
  if (action) conditions.push([{ data: { path: ['action'], equals: action } }])
  if (outcome) conditions.push([{ data: { path: ['outcome'], equals: outcome } }])
  return conditions
}

/**
 * Reads a page for each leading alternative from its own index, and merges them. Given them in one
 * OR, PostgreSQL walks the whole log until it has met enough.
 */
export async function listEntries(context: Context, args: object): Promise<Page<Event>> {
  const { sql, guild } = context
  const window = await windowInLog(guild, args)
  const [leading = EVERYTHING, ...others] = await conditionsOf(context, args)
  // All the reads end at the same position. Otherwise an entry that is sealed between two of them
  // could be skipped for good.
  const sealed = { kind: AUDIT_KIND, position: { lte: guild.log.head() } }
  const shared = [sealed, ...others.map((OR) => ({ OR }))]
  const pages = await Promise.all(
    leading.map((one) => sql.event.findMany(window.slice({ AND: [one, ...shared] }))),
  )

  const merged = new Map(pages.flat().map((entry) => [entry.position, entry]))
  const direction = window.slice({}).orderBy.position === 'asc' ? 1 : -1
  return window.toPage(
    [...merged.values()].toSorted(
      (one, other) => direction * Number(one.position - other.position),
    ),
  )
}
