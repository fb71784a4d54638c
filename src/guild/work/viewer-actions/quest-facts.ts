import type { Proposal, Quest } from '../../../platform/database/models.js'
import type { Facts } from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { loadParty } from '../parties/load-party.js'
import type { LockedQuest } from '../quests/quests.js'
import { rolesOf } from '../quests/roles.js'
import { agentIdsKeptBy } from '../quests/ruling-store.js'
import type { Judge } from '../quests/rulings.js'
import { UNFINISHED } from '../tasks/transitions.js'
import { loadOtherGuestIds } from './other-guests.js'
import { loadPendingProposals } from './pending-proposals.js'

export interface QuestFacts extends Facts {
  quest: LockedQuest
  hasUnfinishedTasks: boolean
  /** The seats whose request for a ruling is open. Null stands for the publisher. */
  askingSeatIds: (string | null)[]
  /** The viewer, in case they act as a moderator. */
  judge: Judge
  proposals: Proposal[]
  otherGuestIds: string[]
}

export async function withSeats(
  context: Context,
  quest: Quest,
  party: LockedParty,
): Promise<LockedQuest> {
  const roles = await rolesOf(context, quest.id)
  const seats = roles.flatMap((role) => role.seats.map((seat) => ({ ...seat, role })))
  return { ...quest, party, seats }
}

async function loadHasUnfinishedTasks(context: Context, partyId: string): Promise<boolean> {
  const found = await context.batch('has unfinished tasks', partyId, async (ids) => {
    const where = { partyId: { in: ids }, status: { in: UNFINISHED } }
    const groups = await context.sql.task.groupBy({ by: 'partyId', where })
    return new Map(groups.map((group) => [group.partyId, true]))
  })
  return found ?? false
}

async function loadAskingSeatIds(context: Context, questId: string): Promise<(string | null)[]> {
  const requests = await context.batch('seats that ask for a ruling', questId, async (ids) => {
    const rows = await context.sql.rulingRequest.findMany({
      where: { questId: { in: ids }, closedAt: null },
      select: { questId: true, seatId: true },
    })
    return grouped(rows, (row) => row.questId)
  })
  return (requests ?? []).map((request) => request.seatId)
}

async function loadAgentIdsOfJudge(context: Context, caller: Caller): Promise<string[]> {
  if (!caller.isModerator) return []
  const read = oneByOne((id) => agentIdsKeptBy(context.sql, id))
  return context.batch('agents of a moderator', caller.id, read)
}

export async function loadQuestFacts(
  context: Context,
  row: Quest,
  caller: Caller,
): Promise<QuestFacts> {
  const party = await loadParty(context, row.partyId)
  const [quest, hasUnfinishedTasks, askingSeatIds, agentIds, proposals, otherGuestIds] =
    await Promise.all([
      withSeats(context, row, party),
      loadHasUnfinishedTasks(context, party.id),
      loadAskingSeatIds(context, row.id),
      loadAgentIdsOfJudge(context, caller),
      loadPendingProposals(context, party.id, caller),
      loadOtherGuestIds(context, caller),
    ])
  const isAsked = askingSeatIds.length > 0
  const judge = { id: caller.id, agentIds, isAsked, now: context.guild.clock() }
  return {
    links: { party },
    quest,
    hasUnfinishedTasks,
    askingSeatIds,
    judge,
    proposals,
    otherGuestIds,
  }
}
