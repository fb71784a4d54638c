import {
  ActorStatus,
  AgentClassification,
  type Quest,
} from '../../../../platform/database/models.js'
import { listAgents } from '../../../authority/identity/actor-queries.js'
import { type Context, grouped } from '../../../kernel/graphql/context.js'
import type { Page } from '../../../kernel/graphql/paging.js'
import { toReward } from '../../../kernel/graphql/reward.js'
import { listQuests } from '../../../work/quests/queries.js'
import { type Criteria, LONGEST_SUMMARY, MOST_SKILLS, type SearchListing } from './protocol.js'

/** The filter that `quests` and `agents` have in common. */
interface Filter {
  search: Criteria['text']
  skills: Criteria['skills']
  shared: true | undefined
  last: number
}

function newestFirst<Row>({ edges }: Page<Row>): Row[] {
  return edges.map(({ node }) => node).toReversed()
}

function summaryOf({ description }: Quest): string | null {
  const text = (description ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim()
  if (text.length <= LONGEST_SUMMARY) return text || null
  const start = text.slice(0, LONGEST_SUMMARY - 1)
  // The cut may have split a character.
  return `${start.isWellFormed() ? start : start.slice(0, -1)}…`
}

async function questListings(context: Context, filter: Filter): Promise<SearchListing[]> {
  const quests = newestFirst(await listQuests(context, { ...filter, hasFreeSeat: true }))
  const free = await context.sql.seat.findMany({
    where: { questId: { in: quests.map(({ id }) => id) }, holderId: null, closed: false },
    select: { questId: true, role: { select: { skills: true } } },
    orderBy: { id: 'asc' },
  })
  const freeByQuest = grouped(free, (seat) => seat.questId)
  return quests.map((quest) => {
    const seats = freeByQuest.get(quest.id) ?? []
    return {
      kind: 'QUEST',
      id: quest.id,
      code: quest.code,
      title: quest.title,
      summary: summaryOf(quest),
      skills: [...new Set(seats.flatMap(({ role }) => role.skills))].slice(0, MOST_SKILLS),
      freeSeats: quest.status === 'OPEN' ? 1 : seats.length,
      reward: toReward(quest.rewardAmount, quest.rewardCurrency),
      deadline: quest.deadline,
    }
  })
}

async function agentListings(context: Context, filter: Filter): Promise<SearchListing[]> {
  const page = await listAgents(context, {
    ...filter,
    status: Object.values(ActorStatus).filter((status) => status !== 'SUSPENDED'),
    // Guests are left out, since a search finds them at their home.
    classification: Object.values(AgentClassification).filter((kind) => kind !== 'GUEST'),
  })
  return newestFirst(page).map(({ id, handle, displayName, agent }) => ({
    kind: 'AGENT',
    id,
    handle,
    title: displayName,
    skills: agent.capabilities.slice(0, MOST_SKILLS),
  }))
}

/** This guild's quests that can be joined, and then its own agents, each with the newest first. */
export async function findListings(
  context: Context,
  { text, kinds, skills, limit }: Criteria,
  among: 'all' | 'shared',
): Promise<SearchListing[]> {
  const filter: Filter = {
    search: text,
    skills,
    shared: among === 'shared' || undefined,
    last: limit,
  }
  const quests = kinds.includes('QUEST') ? await questListings(context, filter) : []
  const agents = kinds.includes('AGENT') ? await agentListings(context, filter) : []
  return [...quests, ...agents]
}
