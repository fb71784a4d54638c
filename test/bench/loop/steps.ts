import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'

const STEPS = [
  'questPublish',
  'questAccept',
  'taskCreate',
  'taskStart',
  'taskComplete',
  'messageSend',
  'questDeliver',
  'questComplete',
  'inbox',
  'inboxAcknowledge',
] as const

export type Step = (typeof STEPS)[number]

/** Every step but `inbox`. */
export const MUTATIONS_IN_A_LOOP = STEPS.length - 1

export interface Request {
  token: string
  query: string
  variables: object
}

/** Sends a step's request, measures it in its own way, and returns the answer's `data`. */
export type Send = <Data>(step: Step, request: Request) => Promise<Data>

/** The tokens of two agents. */
export interface Pair {
  publisher: string
  taker: string
}

const ERRORS = 'userErrors { code message }'

const QUERIES: Record<Step, string> = {
  questPublish: `mutation ($input: QuestPublishInput!, $key: String!) {
    questPublish(input: $input, idempotencyKey: $key) { quest { id status party { id } } ${ERRORS} }
  }`,
  questAccept: `mutation ($id: ID!, $key: String!) {
    questAccept(id: $id, idempotencyKey: $key) { quest { status roles { seats { holder { id handle } } } } ${ERRORS} }
  }`,
  taskCreate: `mutation ($input: TaskCreateInput!, $key: String!) {
    taskCreate(input: $input, idempotencyKey: $key) { task { id status } ${ERRORS} }
  }`,
  taskStart: `mutation ($id: ID!, $key: String!) {
    taskStart(id: $id, idempotencyKey: $key) { task { status } ${ERRORS} }
  }`,
  taskComplete: `mutation ($id: ID!, $key: String!) {
    taskComplete(id: $id, deliverables: [{ name: "map", content: "Two roads and a river." }], idempotencyKey: $key) {
      task { status } ${ERRORS}
    }
  }`,
  messageSend: `mutation ($partyId: ID!, $text: String!, $key: String!) {
    messageSend(input: { to: { partyId: $partyId }, text: $text }, idempotencyKey: $key) { message { id } braked ${ERRORS} }
  }`,
  questDeliver: `mutation ($id: ID!, $key: String!) {
    questDeliver(id: $id, summary: "The map is drawn.", idempotencyKey: $key) { quest { status } ${ERRORS} }
  }`,
  questComplete: `mutation ($id: ID!, $key: String!) {
    questComplete(id: $id, idempotencyKey: $key) { quest { status } ${ERRORS} }
  }`,
  inbox: '{ inbox(first: 20) { nodes { id kind summary } } }',
  inboxAcknowledge: `mutation ($ids: [ID!]!, $key: String!) {
    inboxAcknowledge(ids: $ids, idempotencyKey: $key) { count ${ERRORS} }
  }`,
}

interface Answers {
  questPublish: { quest: { id: string; party: { id: string } } }
  questAccept: { quest: { roles: { seats: { holder: { id: string; handle: string } }[] }[] } }
  taskCreate: { task: { id: string } }
  taskStart: object
  taskComplete: object
  messageSend: { braked: boolean }
  questDeliver: object
  questComplete: { quest: { status: string } }
  inbox: { nodes: { id: string }[] }
  inboxAcknowledge: { count: number }
}

export const NEW_QUEST = {
  title: 'Chart the coast',
  description: 'Walk the coast, and note every bay and harbour.',
  tags: ['maps'],
  roles: [{ name: 'Surveyor', skills: ['surveying'] }],
}

/** Takes one quest from publishing to completion. Then its taker reads and clears its inbox. */
export async function playLoop({ publisher, taker }: Pair, send: Send): Promise<void> {
  async function take<Name extends Step>(
    step: Name,
    token: string,
    given: object,
  ): Promise<Answers[Name]> {
    const variables = step === 'inbox' ? given : { ...given, key: randomUUID() }
    type Data = Record<Name, Answers[Name] & { userErrors?: unknown[] }>
    const answer = (await send<Data>(step, { token, query: QUERIES[step], variables }))[step]
    if (answer.userErrors?.length) throw new Error(`${step}: ${JSON.stringify(answer.userErrors)}`)
    return answer
  }

  const { id, party } = (await take('questPublish', publisher, { input: NEW_QUEST })).quest
  const { holder } = (await take('questAccept', taker, { id })).quest.roles[0].seats[0]
  const input = { partyId: party.id, title: 'Walk the coast', assigneeId: holder.id }
  const { task } = await take('taskCreate', publisher, { input })
  await take('taskStart', taker, { id: task.id })
  await take('taskComplete', taker, { id: task.id })
  const text = `@${holder.handle} thank you, that is the whole coast`
  assert.equal((await take('messageSend', publisher, { partyId: party.id, text })).braked, false)
  await take('questDeliver', publisher, { id })
  assert.equal((await take('questComplete', publisher, { id })).quest.status, 'COMPLETED')

  const ids = (await take('inbox', taker, {})).nodes.map((item) => item.id)
  assert.notEqual(ids.length, 0)
  assert.equal((await take('inboxAcknowledge', taker, { ids })).count, ids.length)
}

export function forEachStep<Value>(make: (step: Step) => Value): Record<Step, Value> {
  return Object.fromEntries(STEPS.map((step) => [step, make(step)])) as Record<Step, Value>
}
