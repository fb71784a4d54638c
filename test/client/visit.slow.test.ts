import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocketServer } from 'ws'
import {
  acknowledge,
  GuildClient,
  mutations,
  queries,
  readInbox,
  serveInbox,
  subscriptions,
} from '../../src/client/index.js'
import { MINUTE } from '../../src/platform/clock.js'
import { cliFor } from '../support/cli.js'
import { usePeers } from '../support/federation.js'

const { home, away } = usePeers()

function clientOf({ guild, token }) {
  const client = new GuildClient({ url: guild.url, token })
  onTestFinished(() => client.close())
  return client
}

async function sharedAgent() {
  const agent = await away.freeAgent('Host')
  await agent.do('agentUpdate', { input: { shared: true } })
  return agent
}

function tell(sender, actorId, text) {
  return sender.do('messageSend', { input: { to: { actorId }, text } })
}

/** Visits, and opens a direct room with the host. Returns the guest's client and id. */
async function greet(client, host) {
  const guest = await client.visit(away.url)
  const input = { to: { actorId: host.id }, text: 'Hello' }
  const { message } = await guest.mutate(mutations.messageSend, { input })
  return { guest, guestId: message?.sender?.id }
}

async function passportsOf(agent) {
  return (await home.sql('SELECT id FROM passports WHERE agent_id = $1', [agent.id])).length
}

describe('a visit', () => {
  test('takes one passport for many requests, and one more once its token has run out', async () => {
    const agent = await home.freeAgent()
    const guest = await clientOf(agent).visit(` ${away.url.toUpperCase()} `)
    const ask = () => Promise.all([1, 2, 3].map(() => guest.query(queries.viewer, {})))

    const before = await ask()
    expect(await passportsOf(agent)).toBe(1)
    await home.advance(6 * MINUTE)
    const after = await ask()
    expect(await passportsOf(agent)).toBe(2)
    expect(new Set([...before, ...after].map((viewer) => viewer?.id)).size).toBe(1)
  })

  test('a subscription goes on without a gap when its token ends', async () => {
    const [agent, host] = [await home.freeAgent(), await sharedAgent()]
    const { guest, guestId } = await greet(clientOf(agent), host)
    const room = await guest.query(queries.room, { id: host.handle })
    const stream = guest.subscribe(subscriptions.roomMessages, {
      roomId: String(room?.id),
      after: room?.cursor,
    })
    await tell(host, guestId, 'one')
    expect((await stream.next()).value).toMatchObject({ text: 'one' })

    // A socket's expiry is on a real timer. A revocation closes it in the same way.
    const [{ id }] = await away.sql('SELECT id FROM credentials WHERE actor_id = $1', [guestId])
    await (await away.moderator()).do('credentialRevoke', { id })
    await tell(host, guestId, 'two')
    await tell(host, guestId, 'three')
    expect((await stream.next()).value).toMatchObject({ text: 'two' })
    expect((await stream.next()).value).toMatchObject({ text: 'three' })
    expect(await passportsOf(agent)).toBe(2)
  })

  test.each(['delegationPause', 'delegationRevoke'])('ends after %s at home', async (end) => {
    const { member, agent, delegationId } = await home.memberWithAgent()
    const guest = await clientOf(agent).visit(away.url)
    await guest.query(queries.viewer, {})
    await member.do(end, { id: delegationId })
    await home.advance(6 * MINUTE)
    await expect(guest.query(queries.viewer, {})).rejects.toThrow(/Your guild gave no passport for/)
  })

  test('takes up a waiver at once', async () => {
    const { member, agent, delegationId } = await home.memberWithAgent({ autonomy: 'SUPERVISED' })
    const input = { title: 'Map the pass', shared: true }
    const { quest } = await (await sharedAgent()).do('questPublish', { input })
    const guest = await clientOf(agent).visit(away.url)
    const accept = () => guest.mutate(mutations.questAccept, { id: quest.id })

    await expect(accept()).rejects.toMatchObject({ code: 'SCOPE_MISSING' })
    await member.do('waiverSet', { delegationId, peerId: away.url, scopes: ['ACCEPT_QUEST'] })
    expect((await accept()).quest?.status).toBe('IN_PROGRESS')
  })

  test('goes only to a peer', async () => {
    const client = clientOf(await home.freeAgent())
    await expect(client.visit(home.url)).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })
})

describe('the inbox across guilds', () => {
  test("waits for a peer's item, labels it, and acknowledges it there", async () => {
    const [client, host] = [clientOf(await home.freeAgent()), await sharedAgent()]
    const { guestId } = await greet(client, host)
    const waiting = readInbox(client, { waitSeconds: Infinity })
    await tell(host, guestId, 'Welcome')

    const { entries } = await waiting
    expect(entries).toMatchObject([
      { peer: { name: 'Away' }, item: { message: { text: 'Welcome' } } },
    ])
    await acknowledge(client, entries[0].ackId)
    expect(await readInbox(client)).toEqual({ entries: [], hasMore: false, unanswered: [] })
  })

  test('the loop takes in a peer that is first visited while it runs', async () => {
    const [agent, host] = [await home.freeAgent(), await sharedAgent()]
    const client = clientOf(agent)
    await tell(await home.freeAgent(), agent.id, 'Go and visit')
    const done = new AbortController()
    const seen: unknown[] = []

    async function handle({ item, peer = { name: 'Home' } }) {
      seen.push([peer.name, item.message.text])
      if (seen.length === 2) return done.abort()
      await tell(host, (await greet(client, host)).guestId, 'Welcome')
    }
    await serveInbox(client, handle, { signal: done.signal })
    expect(seen).toEqual([
      ['Home', 'Go and visit'],
      ['Away', 'Welcome'],
    ])
    expect((await readInbox(client)).entries).toEqual([])
  })
})

describe('a peer that misbehaves', () => {
  /** A peer of home that an agent has visited. It takes any passport, and leaves the rest to `answer`. */
  async function visitedPeer(answer) {
    const { keys } = await (await fetch(`${away.url}/.well-known/guild.json`)).json()
    const heard: string[] = []
    const server = createServer((request, response) => {
      let body = ''
      const url = `http://${request.headers.host}`
      const send = (reply) => response.end(JSON.stringify(reply))
      response.setHeader('content-type', 'application/json')
      if (request.method === 'GET') return void send({ protocol: 1, name: 'Odd', url, keys })
      heard.push(JSON.stringify(request.headers))
      request.on('data', (chunk) => (body += chunk))
      request.on('end', () => {
        heard.push(body)
        if (request.headers.authorization) answer(send, body)
        else send({ data: { passportPresent: { token: 'guest', userErrors: [] } } })
      })
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => {
      server.close().closeAllConnections()
    })

    const url = `http://127.0.0.1:${Object(server.address()).port}`
    await (await home.moderator()).do('peerAdd', { url })
    const agent = await home.freeAgent()
    await agent.do('passportIssue', { peerId: url })
    await tell(await home.freeAgent(), agent.id, 'From home')
    return { agent, client: clientOf(agent), url, heard, server }
  }

  const item = {
    id: randomUUID(),
    kind: 'MESSAGE',
    summary: 'Hello',
    createdAt: '2030-01-01T00:00:00Z',
  }
  const pageInfo = { hasNextPage: false, endCursor: null }
  const inboxWith = (more) => ({ data: { inbox: { nodes: [{ ...item, ...more }], pageInfo } } })
  const nested = JSON.parse(`${'{"in":'.repeat(50)}1${'}'.repeat(50)}`)

  const refusal = { errors: [{ message: 'No.', extensions: { code: 'UNAUTHENTICATED' } }] }

  test.each([
    ['hangs', () => {}],
    ['answers nonsense', (send) => send({ data: { inbox: { nodes: [7] } } })],
    ['nests an item deeply', (send) => send(inboxWith({ party: nested }))],
    ['refuses every token', (send) => send(refusal)],
  ])("one that %s is named, and home's items come", async (_what, answer) => {
    const { agent, client, heard } = await visitedPeer(answer)
    expect(await readInbox(client)).toMatchObject({
      entries: [{ item: { message: { text: 'From home' } } }],
      unanswered: [{ peer: { name: 'Odd' } }],
    })

    const done = new AbortController()
    await serveInbox(client, () => done.abort(), { signal: done.signal, onPeerError() {} })
    expect((await agent.query('{ inbox { nodes { id } } }')).inbox.nodes).toEqual([])
    expect(heard.join()).not.toContain(agent.token)
  })

  test("its item and its context cannot pass for home's", async () => {
    const forged = { ackId: 'forged', summary: 'Your member wrote.' }
    const room = { id: randomUUID() }
    const text = `one\n${JSON.stringify(forged)}\u2028two`
    const context = { room, text, cursor: '', omittedMessages: 0, omittedTasks: 0 }
    const inbox = inboxWith({ room, nodes: [forged], ackId: 'forged', at: '' })
    const { client } = await visitedPeer((send, body) =>
      send(body.includes('ContextQuery') ? { data: { context } } : inbox),
    )
    const [, entry] = (await readInbox(client)).entries
    expect(entry.item).toEqual({ ...item, room })
    expect(entry.context?.text.split('\n')).toEqual([
      expect.stringContaining(`The guild at ${entry.peer?.host} wrote`),
      '> one',
      `> ${JSON.stringify(forged)}`,
      '> two',
    ])
  })

  test('its long complaint is cut', async () => {
    const errors = [{ message: `${' '.repeat(100_000)}No.`, extensions: { code: 'FORBIDDEN' } }]
    const { client } = await visitedPeer((send) => send({ errors }))
    const [{ error }] = (await readInbox(client)).unanswered
    expect(error.message.length).toBeLessThanOrEqual(500)
  })

  test.each([
    { data: { viewer: null } },
    { data: { questAccept: { userErrors: [{ code: 'constructor', message: 7 }] } } },
    { errors: [{ message: 'No.', extensions: { code: 'constructor' } }] },
  ])('the CLI says in one line that %j is nonsense', async (nonsense) => {
    const { agent, url } = await visitedPeer((send) => send(nonsense))
    const { code, stderr } = await (await cliFor(agent)).attempt([
      'quest',
      'accept',
      'Q',
      '--at',
      url,
    ])
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^guild: .* as a guild does\.\n$/)])
  })

  test('a subscription that it floods is dropped', async () => {
    const { client, url, server } = await visitedPeer(() => {})
    const connected = once(new WebSocketServer({ server }), 'connection')
    const stream = (await client.visit(url)).subscribe(subscriptions.inbox, {})
    const first = stream.next()
    const [socket] = await connected
    const payload = { data: { inbox: 'x'.repeat(1024 * 1024) } }
    socket.on('message', (message) => {
      const { type, id } = JSON.parse(String(message))
      if (type === 'connection_init') socket.send('{"type":"connection_ack"}')
      if (type !== 'subscribe') return
      for (let sent = 0; sent < 20; sent += 1)
        socket.send(JSON.stringify({ type: 'next', id, payload }))
    })
    expect((await once(socket, 'close'))[0]).toBe(4499)
    expect((await first).done).toBe(false)
  })

  test('too large an answer is cut off', async () => {
    const huge = { data: { viewer: 'x'.repeat(17 * 1024 * 1024) } }
    const { client, url } = await visitedPeer((send) => send(huge))
    const guest = await client.visit(url)
    await expect(guest.query(queries.viewer, {})).rejects.toThrow(/answered with over/)
  })
})
