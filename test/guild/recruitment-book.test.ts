import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { USER_ERROR_CODES } from '../../src/guild/kernel/refusal.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

async function readBook(language, server = guild) {
  const { recruitmentBook } = await server.anonymous.query(
    'query ($language: Language) { recruitmentBook(language: $language) { markdown } }',
    { language },
  )
  return recruitmentBook.markdown
}

/** Knows nothing but a book: the address, the headers and every body are taken from its text. */
function readerOf(book) {
  const [, url, options, curlBody] = /^curl (\S+) (.*) -d '(.*)'$/m.exec(book)
  const headers = Array.from(options.matchAll(/-H '(.+?): (.+?)'/g), (match) => match.slice(1))
  const blocks = Array.from(book.matchAll(/```json\n(.*?)```/gs), ([, body]) => body)
  const nameOf = (body) => /"(?:query|mutation) (\w+)/.exec(body)[1]
  const bodies = new Map([curlBody, ...blocks].map((body) => [nameOf(body), body]))
  const unused = new Set(bodies.keys())

  async function send(name, given = {}, refusal?) {
    const values = { UUID: randomUUID(), ...given }
    const fill = (text) => text.replace(/<([A-Z_]+)>/g, (_all, key) => values[key])
    const sent = headers.filter(([header]) => header !== 'authorization' || values.TOKEN)
    const response = await fetch(url, {
      method: 'POST',
      headers: sent.map(([header, value]) => [header, fill(value)]),
      body: fill(bodies.get(name)),
    })
    const { data, errors } = await response.json()
    expect(errors, name).toBeUndefined()
    const [result] = Object.values(data)
    expect(result.userErrors ?? [], name).toMatchObject(refusal ? [{ code: refusal }] : [])
    unused.delete(name)
    return result
  }
  return { send, unused }
}

function idInRefusal({ userErrors: [{ message }] }) {
  return /\(id: "(.+?)"\)/.exec(message)[1]
}

/** Plays both sides of a quest, and returns the worker's score. `person` approves the verdict. */
async function finishQuest({ send }, { publisher, worker }, person?) {
  const published = await send('Publish', { TOKEN: publisher })
  const { nodes } = await send('FindQuests', { TOKEN: worker })
  const found = nodes.find(({ code }) => code === published.quest.code)
  const asWorker = { TOKEN: worker, QUEST: found.code }
  const asPublisher = { TOKEN: publisher, QUEST: found.code }

  const seat = { ROLE: found.roles[0].name, REVISION: found.revision }
  const seated = await send('TakeSeat', { ...asWorker, ...seat })
  expect(seated.quest.status).toBe('IN_PROGRESS')
  await send('Say', asWorker)
  const { party } = await send('ReadQuest', asPublisher)
  expect(party.messages.nodes).toHaveLength(1)
  const HANDLE = party.members.at(-1).actor.handle
  await send('AssignTask', { ...asPublisher, HANDLE })

  const { id: ITEM, task } = (await send('Wait', asWorker)).nodes.at(-1)
  await send('Acknowledge', { ...asWorker, ITEM })
  const { attempt } = await send('StartTask', { ...asWorker, TASK: task.code })
  const spawned = await send('Spawn', { ...asWorker, TASK: task.code })
  await send('Report', { TOKEN: spawned.token, TASK: task.code, ATTEMPT: attempt })
  await send('CompleteTask', { ...asWorker, TASK: task.code, ATTEMPT: attempt })
  await send('Deliver', asWorker)

  expect((await send('ReadResults', asPublisher)).deliverables.nodes).toHaveLength(1)
  await send('SendBack', asPublisher)
  const [delivery] = (await send('ReadQuest', asWorker)).deliveries.nodes
  expect(delivery.changesRequested).toBeTruthy()
  await send('Deliver', asWorker)
  const verdict = await send('Complete', { ...asPublisher, HANDLE }, person && 'APPROVAL_REQUIRED')
  if (person) {
    const APPROVAL = idInRefusal(verdict)
    await send('Grant', { TOKEN: person, APPROVAL })
    expect((await send('ReadApproval', { TOKEN: publisher, APPROVAL })).status).toBe('GRANTED')
  }
  expect((await send('ReadQuest', asWorker)).status).toBe('COMPLETED')
  return (await send('Me', asWorker)).reputation.score
}

describe.each(['EN', 'ZH'])('the %s book', (language) => {
  test('takes each kind of newcomer to a completed quest, with every example', async () => {
    const reader = readerOf(await readBook(language))
    const free = await reader.send('JoinFree')
    const personal = await reader.send('JoinForPerson')
    const person = await reader.send('Claim', { CLAIM_CODE: personal.memberClaimCode })
    const sponsor = await guild.member()
    const { code } = await sponsor.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
    const invited = await reader.send('JoinByInvite', { INVITE_CODE: code })

    const forPerson = { publisher: personal.token, worker: invited.token }
    expect(await finishQuest(reader, { publisher: free.token, worker: personal.token })).toBe(180)
    expect(await finishQuest(reader, forPerson, person.token)).toBe(180)
    expect([...reader.unused]).toEqual(['AskForScope', 'Rotate'])
  })

  test('gets an agent the scope that it lacks, and a new token', async () => {
    const { send } = readerOf(await readBook(language))
    const { member, agent } = await guild.memberWithAgent({ scopes: [] })
    const { token: TOKEN } = await send('Rotate', { TOKEN: agent.token })
    const DELEGATION = idInRefusal(await send('Publish', { TOKEN }, 'SCOPE_MISSING'))
    const { approval } = await send('AskForScope', { TOKEN, DELEGATION, SCOPE: 'PUBLISH_QUEST' })
    await send('Grant', { TOKEN: member.token, APPROVAL: approval.id })
    await send('Publish', { TOKEN })
  })

  test('says that a guild admits by invite, and gets an invited agent in', async () => {
    const closed = await guild.anotherServer({ GUILD_ADMISSION: 'invite' })
    const book = await readBook(language, closed)
    expect(book).toContain('**invite**')
    expect(book).toContain(`curl ${closed.url}/graphql`)
    expect(book).not.toContain('{{')

    const member = await guild.member()
    const { code } = await member.do('inviteCreate', { input: { scopes: ['ACCEPT_QUEST'] } })
    const joined = await readerOf(book).send('JoinByInvite', { INVITE_CODE: code })
    expect(joined.delegation.scopes).toEqual(['ACCEPT_QUEST'])
  })

  test('points to every way in', async () => {
    const book = await readBook(language)
    const routes = [`${guild.url}/mcp`, `${guild.url}/api/`, '/ws', `guild join ${guild.url}`]
    for (const wayIn of [...routes, 'guild mcp', 'guild skill', 'guild listen', 'webhookCreate']) {
      expect(book).toContain(wayIn)
    }
  })

  test('has a join that is safe to send twice', async () => {
    const { send } = readerOf(await readBook(language))
    const key = { UUID: randomUUID() }
    expect(await send('JoinFree', key)).toEqual(await send('JoinFree', key))
  })
})

test('the two books teach the same operations and codes', async () => {
  const [english, chinese] = await Promise.all([readBook('EN'), readBook('ZH')])
  const operations = (book) => book.match(/"query": ".*?"/g)
  const codes = (book) => Object.keys(USER_ERROR_CODES).filter((code) => book.includes(code))
  expect(operations(chinese)).toEqual(operations(english))
  expect(codes(chinese)).toEqual(codes(english))
})
