import type { MaybePromise } from '@pothos/core'
import { listOf, readValue } from '../../../platform/database/composed-reads.js'
import { Prisma, type QuestRole, type Seat } from '../../../platform/database/models.js'
import {
  fieldsOf,
  objectOf,
  plainValue,
  rowOf,
  type Shape,
} from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { holderIf, sqlStanding } from '../../authority/delegations/holder.js'
import { namesOf, primeNames } from '../../authority/identity/names.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import type { Selection } from '../../kernel/graphql/selection.js'

// Reads a quest's roles for resolvers. Nearly every reader also wants the seats and who has them, so
// those come in the same statement. The SQL here reads the quests from a table named `quest`.

/** `holderNowId` is the member, once the seat has passed on from its agent. */
export type ListedSeat = Seat & { holderNowId: string | null }

type ListedRole = QuestRole & { seats: ListedSeat[] }

/** Brief roles and seats have only the columns behind the fields that `detailOfRoles` names. */
export type Detail = 'brief' | 'whole'

export function detailOfRoles(roles: Selection): Detail {
  const isBrief =
    roles.isWithin(['id', 'name', 'count', 'filled', 'seats']) &&
    roles.under('seats').isWithin(['holder'])
  return isBrief ? 'brief' : 'whole'
}

interface RoleRows {
  roles: QuestRole[]
  seats: { seat: Seat; isKept: boolean }[]
}

function roleRowsOf(role: Shape<object>, seat: Shape<object>): Shape<RoleRows> {
  const ofQuests = Prisma.sql`WHERE quest_id = ANY (ARRAY(SELECT id FROM quest))`
  const kept = objectOf({ seat, isKept: plainValue<boolean>('seat.is_kept') })
  return objectOf({
    roles: listOf(role, Prisma.sql`FROM quest_roles AS role ${ofQuests} ORDER BY position`),
    seats: listOf(kept, Prisma.sql`FROM seat ORDER BY id`),
  }) as Shape<RoleRows>
}

export const ROLE_ROWS: Record<Detail, Shape<RoleRows>> = {
  brief: roleRowsOf(
    fieldsOf('QuestRole', 'role', ['id', 'questId', 'name']),
    fieldsOf('Seat', 'seat', ['roleId', 'holderId', 'onBehalfOfId']),
  ),
  whole: roleRowsOf(rowOf('QuestRole', 'role'), rowOf('Seat', 'seat')),
}

/** The table `seat`, which `ROLE_ROWS` reads. A quest's end has written down who held each seat. */
export function seatTable(now: Date): Prisma.Sql {
  return Prisma.sql`seat AS (
    SELECT *, on_behalf_of_id IS NULL
      OR quest_id = ANY (ARRAY(SELECT id FROM quest WHERE ended_at IS NOT NULL))
      OR ${sqlStanding('seats', 'holder_id', now)} IS NOT NULL AS is_kept
    FROM seats WHERE quest_id = ANY (ARRAY(SELECT id FROM quest)))`
}

/** Subqueries for the actors whose names the seats may be asked for. */
export const SEATED: Record<Detail, string[]> = {
  brief: ['SELECT CASE WHEN is_kept THEN holder_id ELSE on_behalf_of_id END FROM seat'],
  whole: ['SELECT holder_id FROM seat', 'SELECT on_behalf_of_id FROM seat'],
}

function rolesByQuest({ roles, seats }: RoleRows): Map<string, ListedRole[]> {
  const listed = seats.map(({ seat, isKept }): ListedSeat => {
    const { holderId: actorId, onBehalfOfId } = seat
    const holderNowId = actorId && holderIf(isKept, { actorId, onBehalfOfId })
    return Object.assign(seat, { holderNowId })
  })
  const seatsByRole = grouped(listed, (seat) => seat.roleId)
  const withSeats = (role: QuestRole): ListedRole =>
    Object.assign(role, { seats: seatsByRole.get(role.id) ?? [] })
  return grouped(roles.map(withSeats), (role) => role.questId)
}

const BATCHES: Record<Detail, string> = { brief: 'brief roles', whole: 'whole roles' }

/** Hands over the roles that came with some quests. */
export function primeRoles(
  context: Context,
  quests: readonly { id: string }[],
  rows: RoleRows,
  detail: Detail,
): void {
  const roles = rolesByQuest(rows)
  for (const { id } of quests) {
    const ofQuest = roles.get(id) ?? []
    context.prime(BATCHES.brief, id, ofQuest)
    if (detail === 'whole') context.prime(BATCHES.whole, id, ofQuest)
  }
}

async function readRoles(
  context: Context,
  ids: string[],
  detail: Detail,
): Promise<Map<string, ListedRole[]>> {
  const quests = Prisma.sql`quest AS (SELECT id, ended_at FROM quests WHERE id = ${anyId(ids)})`
  const tables = [quests, seatTable(context.guild.clock())]
  const shape = objectOf({ rows: ROLE_ROWS[detail], names: namesOf(SEATED[detail]) })
  const { rows, names } = await readValue(context.sql, shape, { prepare: true, tables })
  primeNames(context, names)
  const roles = rolesByQuest(rows)
  return new Map(ids.map((id) => [id, roles.get(id) ?? []]))
}

export function rolesOf(
  context: Context,
  questId: string,
  detail: Detail = 'whole',
): MaybePromise<ListedRole[]> {
  const roles = context.batch(BATCHES[detail], questId, (ids) => readRoles(context, ids, detail))
  // Every quest gets a list, if only an empty one.
  return roles as MaybePromise<ListedRole[]>
}

async function loadSeats(context: Context, role: QuestRole): Promise<ListedSeat[]> {
  const quest = await find(context, 'Quest', role.questId)
  const roles = quest ? await rolesOf(context, quest.id) : []
  return roles.find(({ id }) => id === role.id)?.seats ?? []
}

export function seatsOf(
  context: Context,
  role: QuestRole | ListedRole,
): MaybePromise<ListedSeat[]> {
  return 'seats' in role ? role.seats : loadSeats(context, role)
}
