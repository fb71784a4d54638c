import { clockTable, listOf, readValue } from '../../../platform/database/composed-reads.js'
import { Prisma, type Task, type TaskStatus } from '../../../platform/database/models.js'
import { objectOf, plainValue, rowOf } from '../../../platform/database/rows.js'
import { primeStanding, type Standing, sqlStanding } from '../../authority/delegations/holder.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import { asksForNameOf, namesOf, primeNames } from '../../authority/identity/names.js'
import { readWithCaller } from '../../authority/identity/read-with-caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Page, Window } from '../../kernel/graphql/paging.js'
import type { Selection } from '../../kernel/graphql/selection.js'
import { notFound } from '../../kernel/refusal.js'
import { sqlInsideMyParties } from '../parties/access.js'
import {
  detailOfParty,
  IN_PARTIES,
  type PartyDetail,
  partyRows,
  partyTables,
  primeParties,
} from '../parties/listed-parties.js'
import { idsIn, narrowTo, selectPartiesOf } from '../parties/narrowing.js'
import { idOfParty } from '../parties/parties.js'
import { ENDED } from './transitions.js'

// Reads the list `tasks` in two statements. The first finds the parties to look in, together with the
// caller's rights. The second reads the page, with the names and parties that are asked of it.

export interface TaskFilter {
  status?: TaskStatus[]
  assigneeId?: string
  partyId?: string
}

interface TasksPlan {
  party?: PartyDetail
  names: ReturnType<typeof namesOf>
}

export function planTasks(page: Selection): TasksPlan {
  const task = page.ofNodes()
  const party = task.has('party') ? detailOfParty(task.under('party')) : undefined
  const named = party ? [...IN_PARTIES[party]] : []
  if (asksForNameOf(task, 'creator')) named.push('SELECT creator_id FROM task')
  if (asksForNameOf(task, 'reviewer')) named.push('SELECT reviewer_id FROM task')
  if (asksForNameOf(task, 'assignee') || asksForNameOf(task, 'onBehalfOf'))
    named.push('SELECT assignee_id FROM task', 'SELECT on_behalf_of_id FROM task')
  return { party, names: namesOf(named) }
}

/** The parties to look in, or undefined if there are too many to name. */
async function partyIdsFor(context: Context, reference?: string): Promise<string[] | undefined> {
  const query = reference
    ? Prisma.sql`SELECT id FROM parties WHERE id = ${idOfParty(reference)}`
    : selectPartiesOf(context.session)
  const ids = await readWithCaller(context, idsIn(query), { prepare: 'always' })
  if (!reference) return narrowTo(ids) && [...ids, ...(context.me?.inspecting ?? [])]
  if (ids.length === 0) throw notFound('party', 'partyId')
  return ids
}

/** The tasks that are held for an actor, and those of its own that have not passed to a member. */
function heldByOrFor(actorId: string, now: Date): Prisma.Sql {
  return Prisma.sql`on_behalf_of_id = ${actorId}::uuid OR assignee_id = ${actorId}::uuid AND (
    status = ANY (${ENDED}::task_status[]) OR on_behalf_of_id IS NULL
    OR ${sqlStanding('task', 'assignee_id', now)} IS NOT NULL)`
}

async function conditionsFor(context: Context, filter: TaskFilter): Promise<Prisma.Sql[]> {
  const partyIds = await partyIdsFor(context, filter.partyId)
  const assigneeId = await actorIdFor(context.sql, filter.assigneeId, 'assigneeId')
  const conditions = [sqlInsideMyParties('task', context.me)]
  // For a single party, `=` lets the index supply the order too.
  if (partyIds?.length === 1) conditions.push(Prisma.sql`party_id = ${partyIds[0]}::uuid`)
  else if (partyIds) conditions.push(Prisma.sql`party_id = ANY (${partyIds}::uuid[])`)
  if (filter.status) conditions.push(Prisma.sql`status = ANY (${filter.status}::task_status[])`)
  if (assigneeId) conditions.push(heldByOrFor(assigneeId, context.guild.clock()))
  return conditions
}

const TASK = rowOf('Task', 'task')

export async function listTasks(
  context: Context,
  filter: TaskFilter,
  window: Window<'id', string>,
  plan: TasksPlan,
): Promise<Page<Task>> {
  const clauses = window.clauses(await conditionsFor(context, filter))
  const now = context.guild.clock()
  const tables = [Prisma.sql`task AS MATERIALIZED (SELECT * FROM tasks AS task ${clauses})`]
  if (plan.party) tables.push(clockTable(now), partyTables('task'))
  const standing = {
    json: sqlStanding('task', 'assignee_id', now),
    read: (json: unknown) => json as Standing,
  }
  const shape = objectOf({
    rows: listOf(objectOf({ task: TASK, standing }), Prisma.sql`FROM task ${window.order}`),
    parties: plan.party ? partyRows(plan.party) : plainValue<null>('NULL'),
    names: plan.names,
  })
  // It is not prepared, because its best plan depends on how many parties there are to look in.
  const { rows, parties, names } = await readValue(context.sql, shape, { tables })

  context.budget?.countLoaded(parties)
  for (const { task, standing: stands } of rows) {
    const { assigneeId: actorId, onBehalfOfId } = task
    if (actorId) primeStanding(context, { actorId, onBehalfOfId }, stands)
  }
  if (parties && plan.party) primeParties(context, parties, plan.party)
  primeNames(context, names)
  return window.toPage(rows.map(({ task }) => task))
}
