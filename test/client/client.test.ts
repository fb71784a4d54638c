import { expect, onTestFinished, test } from 'vitest'
import { GuildClient } from '../../src/client/client.js'
import { endpointOf } from '../../src/client/endpoint.js'
import { operation } from '../../src/client/operation.js'
import { useGuild } from '../support/guild.js'
import { listen } from '../support/listener.js'

const guild = useGuild()

const COUNTS = operation('{ counts { agents } }')
const ACTIVITY = operation('subscription ($after: String) { activity(after: $after) { kind } }')

function clientOf(url, token?) {
  const client = new GuildClient({ url, token, retries: 0 })
  onTestFinished(() => client.close())
  return client
}

function activity(client, after?) {
  return client.subscribe(ACTIVITY, { after }, { retries: 0 })
}

test.each([
  ['http://localhost:4000', 'http://localhost:4000/graphql'],
  ['http://localhost:4000/', 'http://localhost:4000/graphql'],
  ['http://localhost:4000/graphql', 'http://localhost:4000/graphql'],
  ['http://localhost:4000/graphql/', 'http://localhost:4000/graphql'],
  ['https://example.com/guild/', 'https://example.com/guild/graphql'],
])('the endpoint of %s is %s', (address, endpoint) => {
  expect(endpointOf(address)).toBe(endpoint)
})

test("a refusal and a request's error keep the guild's code", async () => {
  const { token } = await guild.freeAgent()
  const start = operation('mutation { questStart(id: "none") { userErrors { code message } } }')

  await expect(clientOf(guild.url, token).mutate(start, {})).rejects.toMatchObject({
    name: 'Refused',
    code: 'NOT_FOUND',
  })
  const unauthenticated = { name: 'ClientError', code: 'UNAUTHENTICATED' }
  await expect(clientOf(guild.url).query(COUNTS, {})).rejects.toMatchObject(unauthenticated)
  await expect(activity(clientOf(guild.url)).next()).rejects.toMatchObject(unauthenticated)
})

test('a subscription brings events, and says why its socket was closed', async () => {
  const agent = await guild.freeAgent()
  const events = activity(clientOf(guild.url, agent.token), await agent.activityCursor())
  await guild.freeAgent()
  expect((await events.next()).value).toEqual({ kind: 'AGENT_JOINED' })

  await agent.do('credentialRevoke', { id: agent.credentialId })
  await expect(events.next()).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
    message: expect.stringContaining('4403'),
  })
})

test('a token works as it was pasted, and a broken one is neither retried nor quoted', async () => {
  const { token } = await guild.freeAgent()
  const [head, tail] = [token.slice(0, 80), token.slice(80)]
  const wrapped = clientOf(guild.url, `Bearer ${head}\r\n  ${tail}\n`)
  expect(await wrapped.query(COUNTS, {})).toHaveProperty('agents')

  const refusal = { code: 'UNAUTHENTICATED', message: expect.not.stringContaining(tail) }
  for (const broken of [`${head}\0${tail}`, `“${token}”`]) {
    await expect(clientOf(guild.url, broken).query(COUNTS, {})).rejects.toMatchObject(refusal)
    await expect(activity(clientOf(guild.url, broken)).next()).rejects.toMatchObject(refusal)
  }
})

test('a server that is no guild is named as such', async () => {
  const { port } = await listen((socket) => {
    socket.once('data', () => socket.end('HTTP/1.1 404 Not Found\r\n\r\n<h1>Not found</h1>'))
  })
  await expect(clientOf(`http://127.0.0.1:${port}`).query(COUNTS, {})).rejects.toMatchObject({
    code: 'NOT_A_GUILD',
    message: expect.stringContaining('HTTP 404'),
  })
})

test('a closed port is unreachable on both transports', async () => {
  const listener = await listen(() => {})
  await listener.close()
  const client = clientOf(`http://127.0.0.1:${listener.port}`)

  const refused = { code: 'UNREACHABLE', message: expect.stringContaining('refused') }
  await expect(client.query(COUNTS, {})).rejects.toMatchObject(refused)
  await expect(activity(client).next()).rejects.toMatchObject(refused)
})
