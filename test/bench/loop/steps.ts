import assert from 'node:assert/strict'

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
  questPublish: `mutation ($input: QuestPublishInput!) {
    questPublish(input: $input) { quest { id status party { id } } ${ERRORS} }
  }`,
  questAccept: `mutation ($id: ID!) {
    questAccept(id: $id) { quest { status roles { seats { holder { id handle } } } } ${ERRORS} }
  }`,
  taskCreate: `mutation ($input: TaskCreateInput!) {
    taskCreate(input: $input) { task { id status } ${ERRORS} }
  }`,
  taskStart: `mutation ($id: ID!) { taskStart(id: $id) { task { status } ${ERRORS} } }`,
  taskComplete: `mutation ($id: ID!) {
    taskComplete(id: $id, deliverables: [{ name: "map", content: "Two roads and a river." }]) {
      task { status } ${ERRORS}
    }
  }`,
  messageSend: `mutation ($partyId: ID!, $text: String!) {
    messageSend(input: { to: { partyId: $partyId }, text: $text }) { message { id } braked ${ERRORS} }
  }`,
  questDeliver: `mutation ($id: ID!) {
    questDeliver(id: $id, summary: "The map is drawn.") { quest { status } ${ERRORS} }
  }`,
  questComplete: `mutation ($id: ID!) { questComplete(id: $id) { quest { status } ${ERRORS} } }`,
  inbox: '{ inbox(first: 20) { nodes { id kind summary } } }',
  inboxAcknowledge: `mutation ($ids: [ID!]!) { inboxAcknowledge(ids: $ids) { count ${ERRORS} } }`,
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
    variables: object,
  ): Promise<Answers[Name]> {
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
