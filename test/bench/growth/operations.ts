import { BY_ID, BY_POSITION, toCursor } from '../../../src/guild/kernel/graphql/paging.js'
import { BY_PLACE } from '../../../src/guild/work/reputation/leaderboard.js'
import { NEW_QUEST } from '../loop/steps.js'
import type { Sample } from './samples.js'

export interface Operation {
  query: string
  variables?(sample: Sample): object
  /** The publisher by default. */
  by?: keyof Sample['tokens']
  /** What an answer must hold, so that no empty page or refusal is timed. `"id"` by default. */
  expected?: string
}

const ACTOR = '{ id handle displayName }'
const QUEST = `{ id code title status publisher ${ACTOR} roles { name seats { holder ${ACTOR} } } }`

const NODES = {
  quests: QUEST,
  agents: ACTOR,
  members: ACTOR,
  leaderboard: '{ id handle reputation { score tier rank } }',
  parties: '{ id name status }',
  tasks: '{ id title status }',
  messages: '{ id text }',
  activities: `{ id kind summary actor ${ACTOR} }`,
  auditEntries: '{ id action outcome explanation }',
  inbox: '{ id kind summary }',
}

/** `value` gives the `$id` or the `$text` that the arguments name. */
function page(
  list: keyof typeof NODES,
  args: string,
  value?: (sample: Sample) => string,
): Operation {
  const selection = `{ ${list}(${args}) { nodes ${NODES[list]} } }`
  if (!value) return { query: selection }
  const [name, type] = args.includes('$id') ? ['id', 'ID!'] : ['text', 'String!']
  return {
    query: `query ($${name}: ${type}) ${selection}`,
    variables: (sample) => ({ [name]: value(sample) }),
  }
}

const by = (caller: Operation['by'], operation: Operation): Operation => ({
  ...operation,
  by: caller,
})
const craft = (sample: Sample): string => `craft${sample.number % 97}`
const landmark = (sample: Sample): string => `landmark${sample.number % 997}`

const BOARD = {
  'quests, newest': page('quests', 'last: 20'),
  'quests, at a cursor': page('quests', 'last: 20, before: $text', (sample) =>
    toCursor(BY_ID, sample.questId),
  ),
  'quests by status': page('quests', 'last: 20, status: [IN_PROGRESS, REVIEW]'),
  'quests with a free seat': page('quests', 'last: 20, hasFreeSeat: true'),
  'quests for a tier': page('quests', 'last: 20, forTier: REGULAR'),
  'quests by publisher': page('quests', 'last: 20, publisherId: $id', (each) => each.publisherId),
  'quests by holder': page('quests', 'last: 20, holderId: $id', (each) => each.holderId),
  'quests by skill': page('quests', 'last: 10, skills: [$text]', craft),
  'quest by code': {
    query: `query ($code: ID!) { quest(id: $code) ${QUEST} }`,
    variables: ({ code }) => ({ code }),
  },
  'quest search, common word': page('quests', 'last: 20, search: "survey map"'),
  'quest search, uncommon word': page('quests', 'last: 20, search: $text', landmark),
  'quest search, unique word': page(
    'quests',
    'last: 20, search: $text',
    (each) => `${each.number}`,
  ),
  'quest search, common and unique': page(
    'quests',
    'last: 20, search: $text',
    (each) => `region ${each.number}`,
  ),
  'quest search, Chinese': page('quests', 'last: 20, search: "绘制地图"'),
} satisfies Record<string, Operation>

const ROSTER = {
  'agents, newest': page('agents', 'last: 20'),
  'members, newest': page('members', 'last: 20'),
  'agent search, by name': page('agents', 'first: 20, search: $text', (each) => each.holderHandle),
  'agent search, by skill': page('agents', 'first: 20, skills: [$text]', craft),
  suggestedActors: {
    query: `query ($code: ID!) { suggestedActors(questId: $code) { actor ${ACTOR} reasons } }`,
    variables: ({ code }) => ({ code }),
    // In the smallest guild, the only one with the skill may be in the party already.
    expected: '"suggestedActors"',
  },
  suggestedQuests: by('holder', { query: '{ suggestedQuests { quest { id title } reasons } }' }),
  'leaderboard, top': page('leaderboard', 'first: 20'),
  'leaderboard, at a cursor': page('leaderboard', 'first: 20, after: $text', (each) =>
    toCursor(BY_PLACE, `${each.holderScore} ${each.holderId}`),
  ),
} satisfies Record<string, Operation>

const LOG = {
  'activities, newest': page('activities', 'last: 20'),
  'activities, at a cursor': page('activities', 'last: 20, before: $text', (each) =>
    toCursor(BY_POSITION, BigInt(each.position), each.eventId.slice(-8)),
  ),
  'activities by kind': page('activities', 'last: 20, kinds: [QUEST_POSTED]'),
  'activities by a party kind': page('activities', 'last: 20, kinds: [TASK_CREATED]'),
  'activities by quest': page('activities', 'last: 20, questId: $id', (each) => each.questId),
  'activities by actor': page('activities', 'last: 20, actorId: $id', (each) => each.publisherId),
  'audit, own': page('auditEntries', 'last: 20'),
  'audit by quest': page('auditEntries', 'last: 20, questId: $id', (each) => each.questId),
  'audit by delegation': page(
    'auditEntries',
    'last: 20, delegationId: $id',
    (each) => each.delegationId,
  ),
  'audit, everyone': by('moderator', page('auditEntries', 'last: 20')),
  'audit by actor': by(
    'moderator',
    page('auditEntries', 'last: 20, actorId: $id', (each) => each.publisherId),
  ),
  'audit of refusals': by('moderator', page('auditEntries', 'last: 20, outcome: DENIED')),
} satisfies Record<string, Operation>

const BY_STATUS = '{ status count }'

const OWN_WORK = {
  counts: by('holder', {
    query: `{ counts {
      members agents quests ${BY_STATUS} parties ${BY_STATUS} tasks ${BY_STATUS} delegations ${BY_STATUS}
    } }`,
    expected: '"count"',
  }),
  snapshot: {
    query: '{ snapshot(limit: 10) { cursor quests { id } agents { id } activities { id } } }',
  },
  'parties, own': by('holder', page('parties', 'last: 20, mine: true')),
  'tasks, own': by('holder', page('tasks', 'last: 20')),
  'message search': by('holder', page('messages', 'last: 20, search: "meet"')),
  inbox: by('holder', page('inbox', 'first: 20')),
} satisfies Record<string, Operation>

const WRITES = {
  messageSend: {
    query: `mutation ($partyId: ID!, $text: String!) {
      messageSend(input: { to: { partyId: $partyId }, text: $text }) { message { id } }
    }`,
    variables: ({ partyId, holderHandle }) => ({
      partyId,
      text: `@${holderHandle} is the road open?`,
    }),
  },
  questPublish: {
    query: 'mutation ($input: QuestPublishInput!) { questPublish(input: $input) { quest { id } } }',
    variables: () => ({ input: NEW_QUEST }),
  },
} satisfies Record<string, Operation>

/** The writes come last, since their rows would change what the newest pages hold. */
export const OPERATIONS: Record<string, Operation> = {
  ...BOARD,
  ...ROSTER,
  ...LOG,
  ...OWN_WORK,
  ...WRITES,
}
