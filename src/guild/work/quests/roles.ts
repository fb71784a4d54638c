import { Prisma, type Quest, type QuestRole, type Seat } from '../../../platform/database/models.js'
import { rowOf } from '../../../platform/database/rows.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import {
  holdersBy,
  type StandingDelegation,
  selectStanding,
} from '../../authority/delegations/holder.js'
import { ACTOR_NAME, preloadedNames } from '../../authority/identity/names.js'
import { byId, type Context, grouped } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'

// Reads a quest's roles for resolvers. Nearly every reader also wants the seats and who has them, so
// those come in the same statement.

/** `holderNowId` is the member, once the seat has passed on from its agent. */
export type ListedSeat = Seat & { holderNowId: string | null }

type ListedRole = QuestRole & { seats: ListedSeat[] }

interface Lists {
  roles: unknown[]
  seats: unknown[]
  standing: StandingDelegation[]
  names: unknown[]
}

const ROLE = rowOf('QuestRole', 'role')
const SEAT = rowOf('Seat', 'seat')

function agentsSeatedIn(questIds: string[]): Prisma.Sql {
  return Prisma.sql`ANY (ARRAY(
    SELECT holder_id FROM seat WHERE on_behalf_of_id IS NOT NULL AND quest_id = ${anyId(questIds)}))`
}

async function readLists({ sql, guild }: Context, quests: readonly Quest[]): Promise<Lists> {
  const ids = quests.map((quest) => quest.id)
  const unended = quests.filter((quest) => !quest.endedAt).map((quest) => quest.id)
  const publisherIds = quests.map((quest) => quest.publisherId)
  const [lists] = await querySql<[Lists]>(sql)`/* readRoles */
    WITH seat AS (SELECT * FROM seats WHERE quest_id = ${anyId(ids)})
    SELECT
      to_json(ARRAY(SELECT ${ROLE.json} FROM quest_roles AS role
        WHERE quest_id = ${anyId(ids)} ORDER BY position)) AS roles,
      to_json(ARRAY(SELECT ${SEAT.json} FROM seat ORDER BY id)) AS seats,
      to_json(ARRAY(SELECT to_json(standing)
        FROM (${selectStanding(agentsSeatedIn(unended), guild.clock())}) AS standing)) AS standing,
      to_json(ARRAY(SELECT ${ACTOR_NAME.json} FROM actors AS actor
        WHERE id = ANY (ARRAY(SELECT holder_id FROM seat) || (SELECT ${publisherIds}::uuid[])))) AS names`
  return lists
}

async function readRoles(
  context: Context,
  quests: readonly Quest[],
): Promise<Map<string, ListedRole[]>> {
  const names = preloadedNames(context)
  const lists = await readLists(context, quests)
  for (const name of lists.names.map(ACTOR_NAME.read)) names.set(name.id, name)

  const questsById = byId(quests)
  const holderOf = holdersBy(lists.standing)
  function listed(seat: Seat): ListedSeat {
    const { holderId: actorId, onBehalfOfId } = seat
    // The quest's end has written down who held each seat.
    const isSettled = !actorId || questsById.get(seat.questId)?.endedAt
    const holderNowId = isSettled ? actorId : holderOf({ actorId, onBehalfOfId })
    return Object.assign(seat, { holderNowId })
  }

  const seatsByRole = grouped(lists.seats.map(SEAT.read).map(listed), (seat) => seat.roleId)
  const withSeats = (role: QuestRole): ListedRole =>
    Object.assign(role, { seats: seatsByRole.get(role.id) ?? [] })
  return grouped(lists.roles.map(ROLE.read).map(withSeats), (role) => role.questId)
}

function preloadedRoles(context: Context): Map<string, ListedRole[]> {
  return context.preloaded('preloaded roles')
}

/** Preloads the roles of a list of quests, so that their resolvers have nothing to wait for. */
export async function readRolesAhead(context: Context, quests: readonly Quest[]): Promise<void> {
  if (quests.length === 0) return
  const preloaded = preloadedRoles(context)
  const roles = await readRoles(context, quests)
  for (const { id } of quests) preloaded.set(id, roles.get(id) ?? [])
}

async function loadRoles(context: Context, quest: Quest): Promise<ListedRole[]> {
  const asked = context.preloaded<Quest>('quests whose roles are asked for').set(quest.id, quest)
  const roles = await context.batch('Quest.roles', quest.id, (ids) =>
    readRoles(
      context,
      ids.flatMap((id) => asked.get(id) ?? []),
    ),
  )
  return roles ?? []
}

export function rolesOf(context: Context, quest: Quest): ListedRole[] | Promise<ListedRole[]> {
  return preloadedRoles(context).get(quest.id) ?? loadRoles(context, quest)
}

async function loadSeats(context: Context, role: QuestRole): Promise<ListedSeat[]> {
  const quest = await find(context, 'Quest', role.questId)
  const roles = quest ? await rolesOf(context, quest) : []
  return roles.find(({ id }) => id === role.id)?.seats ?? []
}

export function seatsOf(
  context: Context,
  role: QuestRole | ListedRole,
): ListedSeat[] | Promise<ListedSeat[]> {
  return 'seats' in role ? role.seats : loadSeats(context, role)
}
