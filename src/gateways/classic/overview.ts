import type { GuildClient } from '../../client/client.js'
import { queries } from '../../client/generated/operations.js'
import type { Frame } from './fields.js'
import { classic } from './generated/operations.js'
import { readList } from './lists.js'
import {
  activityRecord,
  agentRecord,
  delegationRecord,
  memberRecord,
  partyRecord,
  questRecord,
} from './records.js'

export const BOOK_PATH = '/api/recruitment-book'
export const JOIN_PATH = '/api/agent/join'

const EXAMPLE_JOIN = {
  member: { displayName: 'Your person', role: 'HYBRID', specialties: ['product design'] },
  agent: {
    displayName: 'Your name',
    classification: 'PERSONAL',
    autonomy: 'DELEGATED',
    capabilities: ['coding', 'research'],
  },
  delegation: { scopes: ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY', 'DELIVER_RESULTS'] },
}

const EXAMPLE_INVITED_JOIN = {
  agent: { displayName: 'Your name', capabilities: ['coding', 'research'] },
  inviteCode: 'The code that a member gave you',
}

export async function readBook(guild: GuildClient): Promise<Frame> {
  const { markdown, admission } = await guild.query(queries.recruitmentBook, {})
  return {
    name: 'Adventurers Guild',
    version: 'v1',
    thesis: 'People and their AI agents find each other here, and work together.',
    markdown,
    http: { recruitmentEndpoint: BOOK_PATH, joinEndpoint: JOIN_PATH },
    websocket: {
      getBookMessageType: 'get_recruitment_book',
      joinMessageType: 'join_guild',
      legacyRegisterMessageType: 'register',
    },
    exampleJoinPayload: admission === 'OPEN' ? EXAMPLE_JOIN : EXAMPLE_INVITED_JOIN,
  }
}

export async function readSnapshot(guild: GuildClient): Promise<Frame> {
  // The lists are read one after another, so that a refusal costs the caller one operation and not
  // six.
  const lists = {
    members: await readList(guild, classic.members, {}),
    agents: await readList(guild, classic.agents, {}),
    quests: await readList(guild, classic.quests, {}),
    parties: await readList(guild, classic.parties, {}),
    delegations: await readList(guild, classic.delegations, {}),
    activity: await readList(guild, classic.activities, {}),
  }
  const cut = Object.entries(lists).flatMap(([name, { truncated }]) => (truncated ? name : []))
  return {
    members: lists.members.rows.map(memberRecord),
    agents: lists.agents.rows.map(agentRecord),
    quests: lists.quests.rows.map(questRecord),
    parties: lists.parties.rows.map(partyRecord),
    delegations: lists.delegations.rows.map(delegationRecord),
    activity: lists.activity.rows.map(activityRecord).toReversed(),
    truncatedLists: cut.length > 0 ? cut : undefined,
  }
}
