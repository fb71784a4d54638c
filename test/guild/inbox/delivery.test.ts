import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { countLockWaiters, holdLock, keepWaitingInDatabase } from '../../support/locks.js'
import { questAtWork } from '../../support/quests.js'
import { acknowledge, ITEM, inboxOf, say, takeInbox, until } from '../../support/talk.js'

const guild = useGuild()
guild.logsStatements = true

const pair = async () => [await guild.freeAgent('Sender'), await guild.freeAgent('Recipient')]
const texts = (items) => items.map((item) => item.message.text)
const SUBSCRIPTION = `subscription { inbox { ${ITEM} } }`

test('100 messages to an offline agent arrive in order after a restart, by page and by stream', async () => {
  const [sender, recipient] = await pair()
  const sent = Array.from({ length: 100 }, (_each, index) => `Message ${index + 1}`)
  for (const text of sent) expect((await say(sender, recipient, text)).braked).toBe(false)
  await guild.restart()

  const paged = []
  let after = null
  do {
    const { inbox } = await recipient.query(
      `query ($after: String) {
        inbox(first: 30, after: $after) { nodes { ${ITEM} } pageInfo { hasNextPage endCursor } }
      }`,
      { after },
    )
    paged.push(...inbox.nodes)
    after = inbox.pageInfo.hasNextPage ? inbox.pageInfo.endCursor : null
  } while (after)
  expect(texts(paged)).toEqual(sent)
  expect(texts(await recipient.socket().subscribe(SUBSCRIPTION).take(100))).toEqual(sent)
})

test('twenty sends at once with one key make one message and one item, on two servers', async () => {
  const [sender, recipient] = await pair()
  const other = await guild.anotherServer()
  const args = {
    input: { to: { actorId: recipient.id }, text: 'Once' },
    idempotencyKey: randomUUID(),
  }
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_each, index) =>
      sender.at(index % 2 ? other : guild).do('messageSend', args),
    ),
  )

  expect(new Set(answers.map((answer) => answer.message.id)).size).toBe(1)
  expect(answers.map((answer) => answer.woke.length)).toEqual(Array(20).fill(1))
  expect((await sender.query('{ messages { nodes { id } } }')).messages.nodes).toHaveLength(1)
  expect(texts(await inboxOf(recipient))).toEqual(['Once'])
  await other.stop()
})

test('an item stays until it is acknowledged, and its sender sees when it was', async () => {
  const [sender, recipient] = await pair()
  const activity = await sender.watchActivity('kind message { id }')
  const { message } = await say(sender, recipient, 'Have you seen this?')
  const status = async () =>
    (await sender.query('query ($id: ID!) { message(id: $id) { wakeUps { status } } }', message))
      .message.wakeUps

  const [item] = await inboxOf(recipient)
  expect(item.summary).toBe(
    `${sender.handle} wrote to you. Read the message, and answer with messageSend to { actorId: "${sender.handle}" }.`,
  )
  expect(await inboxOf(recipient)).toEqual([item])
  expect(await status()).toEqual([{ status: 'DELIVERED' }])

  expect((await recipient.do('inboxAcknowledge', { ids: [item.id] })).count).toBe(1)
  expect((await recipient.do('inboxAcknowledge', { ids: [item.id] })).count).toBe(0)
  expect(await inboxOf(recipient)).toEqual([])
  expect(await status()).toEqual([{ status: 'ACKNOWLEDGED' }])
  const seen = await activity.until((event) => event.kind === 'MESSAGE_ACKNOWLEDGED')
  expect(seen.at(-1).message.id).toBe(message.id)
})

test("a list with another's item or an unknown id acknowledges nothing", async () => {
  const [sender, recipient] = await pair()
  await say(sender, recipient, 'There')
  await say(recipient, sender, 'And back')
  const [[theirs], [mine]] = [await inboxOf(sender), await inboxOf(recipient)]
  for (const wrong of [theirs.id, 'nonsense']) {
    const refusal = await recipient.refused('inboxAcknowledge', { ids: [mine.id, wrong] })
    expect(refusal).toMatchObject({ code: 'NOT_FOUND', field: ['ids', '1'] })
  }
  expect(await inboxOf(recipient)).toEqual([mine])
})

test('a stream sends each item once, from any server, and again to a new stream until acknowledged', async () => {
  const [sender, recipient] = await pair()
  const other = await guild.anotherServer()
  await say(sender, recipient, 'Before')
  const stream = recipient.socket().subscribe(SUBSCRIPTION)
  const first = await stream.next()
  await say(sender.at(other), recipient, 'During')
  await say(sender.at(other), recipient, 'Later')
  expect(texts([first, ...(await stream.take(2))])).toEqual(['Before', 'During', 'Later'])

  await acknowledge(recipient, [first])
  expect(texts(await recipient.socket().subscribe(SUBSCRIPTION).take(2))).toEqual([
    'During',
    'Later',
  ])
  await other.stop()
})

test('a stream misses nothing when many send at once', async () => {
  const recipient = await guild.freeAgent()
  const senders = await Promise.all(Array.from({ length: 6 }, () => guild.freeAgent()))
  const stream = recipient.socket().subscribe(SUBSCRIPTION)
  await Promise.all(
    senders.map(async (sender) => {
      for (const number of [1, 2, 3, 4, 5]) await say(sender, recipient, `No. ${number}`)
    }),
  )
  const items = await stream.take(30)
  for (const { handle } of senders) {
    const theirs = items.filter((item) => `@${item.message.sender.handle}` === handle)
    expect(texts(theirs)).toEqual(['No. 1', 'No. 2', 'No. 3', 'No. 4', 'No. 5'])
  }
})

describe('a long poll', () => {
  const POLL = `{ inbox(waitSeconds: 120) { nodes { ${ITEM} } } }`
  const readsOfInbox = (server) =>
    server.logs.filter((entry) => JSON.stringify(entry).includes('inbox_items')).length

  /** Resolves, with the polls' promises, once each has found its inbox empty. */
  async function startPolls(server, visitors) {
    const before = readsOfInbox(server)
    const polls = visitors.map((visitor) => visitor.at(server).request(POLL))
    await until(() => readsOfInbox(server) >= before + visitors.length)
    return { polls }
  }

  test('holds no connection: more wait than the pool has, and a send still gets through', async () => {
    const [sender, recipient] = await pair()
    const { polls } = await startPolls(guild, Array(60).fill(recipient))
    await say(sender, recipient, 'Wake up')
    for (const { data } of await Promise.all(polls)) {
      expect(texts(data.inbox.nodes)).toEqual(['Wake up'])
    }
  })

  test('ends with an empty page when its time is up', async () => {
    const agent = await guild.freeAgent()
    expect(await agent.query('{ inbox(waitSeconds: 1) { nodes { id } } }')).toEqual({
      inbox: { nodes: [] },
    })
  })

  test('ends with an empty page when the server stops', async () => {
    const other = await guild.anotherServer()
    const { polls } = await startPolls(other, [await guild.freeAgent()])
    await other.stop()
    expect((await polls[0]).data).toEqual({ inbox: { nodes: [] } })
  })

  test('ends with an error when its token is revoked', async () => {
    const agent = await guild.freeAgent()
    const { polls } = await startPolls(guild, [agent])
    await agent.do('credentialRevoke', { id: agent.credentialId })
    expect((await polls[0]).errors[0].extensions.code).toBe('UNAUTHENTICATED')
  })

  test('refuses a wait past the limit at once', async () => {
    const agent = await guild.freeAgent()
    const { errors } = await agent.request('{ inbox(waitSeconds: 121) { nodes { id } } }')
    expect(errors[0].message).toBe('waitSeconds must be a whole number from 0 to 120.')
  })
})

describe('what wakes an agent for a member', () => {
  async function seated() {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const client = await guild.member('Client')
    return { member, agent, client, delegationId, party: await questAtWork(client, [agent]) }
  }

  test('is out of sight during a pause, and comes with its end', async () => {
    const { member, agent, client, delegationId, party } = await seated()
    const stream = agent.socket().subscribe(SUBSCRIPTION)
    await member.do('delegationPause', { id: delegationId })
    await say(client, party, `${agent.handle} are you there?`)
    expect(await inboxOf(agent)).toEqual([])

    await member.do('delegationResume', { id: delegationId })
    expect((await stream.take(2)).map((item) => item.kind)).toEqual([
      'MESSAGE',
      'DELEGATION_CHANGED',
    ])
  })

  test('passes to the member with a revocation, as does whatever comes later', async () => {
    const { member, agent, client, delegationId, party } = await seated()
    await say(client, party, `${agent.handle} before`)
    await member.do('delegationRevoke', { id: delegationId })
    const { woke } = await say(client, party, `${agent.handle} after`)

    expect(woke).toEqual([member.handle])
    expect(texts(await takeInbox(member))).toEqual([
      `${agent.handle} before`,
      `${agent.handle} after`,
    ])
    expect((await takeInbox(agent)).map((item) => item.kind)).toEqual(['DELEGATION_CHANGED'])
  })

  test('passes to the member when a revocation races the send', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const sender = await guild.freeAgent()
    await say(sender, agent, 'Before')
    const waitingForLocks = () => countLockWaiters(guild.database.url)

    // A send waits at its hourly limit after it has chosen its recipient, and before it commits.
    const lockLimit = 'SELECT FROM wake_limits WHERE agent_id = $1 FOR UPDATE'
    keepWaitingInDatabase(guild)
    const gate = await holdLock(guild.database.url, lockLimit, [sender.id])
    const sending = say(sender, agent, 'During')
    await until(async () => (await waitingForLocks()) === 1)
    let revoked = false
    const revoking = member.do('delegationRevoke', { id: delegationId }).then(() => {
      revoked = true
    })
    await until(async () => revoked || (await waitingForLocks()) === 2)
    await gate.query('COMMIT')
    await Promise.all([sending, revoking])

    expect(texts(await takeInbox(member))).toEqual(['Before', 'During'])
  })
})
