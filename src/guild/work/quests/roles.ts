import type { MaybePromise } from '@pothos/core'
import { clockTable, listOf, NOW, readValue } from '../../../platform/database/composed-reads.js'
import { Prisma, type QuestRole, type Seat } from '../../../platform/database/models.js'
import { objectOf, plainValue, rowOf, type Shape } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { sqlHolderNow } from '../../authority/delegations/holder.js'
import { type ActorName, nameOf, primeName } from '../../authority/identity/names.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import type { Selection } from '../../kernel/graphql/selection.js'

// Reads a quest's roles for resolvers. Nearly every reader also wants the seats and who has them, so
// those come in the same statement. The SQL here reads the quests under the alias `quest`.

export type ListedSeat = Seat & {
  /** This is the member, once the seat has passed on from its agent. */
  holder: ActorName | null
  member?: ActorName | null
}

export type ListedRole = QuestRole & { seats: ListedSeat[] }

/** Brief roles and seats have only the columns behind the fields that `detailOfRoles` names. */
export type Detail = 'brief' | 'whole'

export function detailOfRoles(roles: Selection): Detail {
  const isBrief =
    roles.isWithin(['name', 'count', 'filled', 'seats']) &&
    roles.under('seats').isWithin(['holder'])
  return isBrief ? 'brief' : 'whole'
}

const SEAT = rowOf('Seat', 'seat')
const MEMBER = nameOf(Prisma.raw('seat.on_behalf_of_id'))

function seatShape(detail: Detail): Shape<ListedSeat> {
  // The quest's end has written down who held each seat.
  const holder = nameOf(Prisma.sql`CASE WHEN quest.ended_at IS NOT NULL THEN seat.holder_id
    ELSE ${sqlHolderNow('seat', 'holder_id', NOW)} END`)
  if (detail === 'brief') {
    return { ...holder, read: (json) => ({ holder: holder.read(json) }) as ListedSeat }
  }
  const whole = objectOf({ seat: SEAT, holder, member: MEMBER })
  return {
    ...whole,
    read(json) {
      const { seat, ...names } = whole.read(json)
      return Object.assign(seat, names)
    },
  }
}

const ROLE_NAME = plainValue<string>('role.name')

function rolesShape(detail: Detail): Shape<ListedRole[]> {
  const seats = listOf(
    seatShape(detail),
    Prisma.sql`FROM seats AS seat WHERE seat.role_id = role.id ORDER BY seat.id`,
  )
  const role =
    detail === 'brief'
      ? (objectOf({ name: ROLE_NAME, seats }) as Shape<ListedRole>)
      : rowOf('QuestRole', 'role', { seats })
  return listOf(
    role,
    Prisma.sql`FROM quest_roles AS role WHERE quest_id = quest.id ORDER BY position`,
  )
}

export const ROLES = { brief: rolesShape('brief'), whole: rolesShape('whole') }

const BATCHES: Record<Detail, string> = { brief: 'brief roles', whole: 'whole roles' }

function primeSeated(context: Context, roles: readonly ListedRole[]): void {
  for (const { seats } of roles) {
    for (const { holder, member = null } of seats) {
      primeName(context, holder)
      primeName(context, member)
    }
  }
}

/** Hands over the roles that came with a quest. */
export function primeRoles(
  context: Context,
  questId: string,
  roles: ListedRole[],
  detail: Detail,
): void {
  context.prime(BATCHES.brief, questId, roles)
  if (detail === 'whole') context.prime(BATCHES.whole, questId, roles)
  primeSeated(context, roles)
}

async function readRoles(
  context: Context,
  ids: string[],
  detail: Detail,
): Promise<Map<string, ListedRole[]>> {
  const shape = listOf(
    objectOf({ id: plainValue<string>('quest.id'), roles: ROLES[detail] }),
    Prisma.sql`FROM quests AS quest WHERE id = ${anyId(ids)}`,
  )
  const tables = [clockTable(context.guild.clock())]
  const quests = await readValue(context.sql, shape, { prepare: 'always', tables })
  for (const quest of quests) primeSeated(context, quest.roles)
  return new Map(quests.map((quest) => [quest.id, quest.roles]))
}

export function rolesOf(
  context: Context,
  questId: string,
  detail: Detail = 'whole',
): MaybePromise<ListedRole[]> {
  const roles = context.batch(BATCHES[detail], questId, (ids) => readRoles(context, ids, detail))
  return roles instanceof Promise ? roles.then((late) => late ?? []) : (roles ?? [])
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
