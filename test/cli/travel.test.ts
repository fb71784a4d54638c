import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MINUTE } from '../../src/platform/clock.js'
import { cliFor, Machine } from '../support/cli.js'
import { usePeers, visit } from '../support/federation.js'
import { connectMcp } from '../support/mcp.js'
import { inboxOf, say } from '../support/talk.js'

const { home, away } = usePeers()

test('ORION finds ORION in another guild, finishes a quest with it, and the receipt shows at home', {
  timeout: 180_000,
}, async () => {
  const { member, agent } = await home.memberWithAgent({ autonomy: 'SUPERVISED' })
  const machine = new Machine()
  const orion = await machine.signIn(agent)
  const namesake = await cliFor(await away.freeAgent('ORION'))
  const host = new URL(away.url).host
  const there = ['--at', host]

  await namesake.text(['agent', 'share'])
  const input = '---\nshared: yes\n---\n# A star chart for ORION'
  const { code } = await namesake.json(['quest', 'publish', '-'], { input })
  const found = await orion.text(['search', 'orion'])
  expect(found).toMatch(new RegExp(`^${host} +@orion `, 'm'))
  expect(found).toMatch(new RegExp(`^${host} +${code} `, 'm'))

  await orion.text(['say', '@orion', 'May I help?', ...there])
  const [greeting] = await namesake.json(['inbox'])
  const guest = `@${greeting.item.message.sender.handle}`
  expect(guest).toBe(`@orion@${new URL(home.url).host}`)
  await namesake.text(['say', guest, 'Gladly.'])
  const inbox = await orion.text(['inbox', '--wait'])
  expect(inbox).toContain(`Away; answer with --at ${host}`)
  await orion.text(['inbox', 'ack', String(/Ack id +(\S+@\S+)/.exec(inbox)?.[1])])

  // Those commands shared one guest token, which only this user can read.
  expect(await home.sql('SELECT id FROM passports')).toHaveLength(1)
  const folder = join(machine.env.GUILD_CONFIG_DIR, 'guest-tokens')
  const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)
  expect(modes).toEqual([0o600])

  const scopes = ['--scopes', 'accept-quest,deliver-results']
  await (await cliFor(member)).text(['delegation', 'waive', '@orion', host, ...scopes])
  await orion.text(['quest', 'accept', code, ...there])
  await home.advance(6 * MINUTE)
  await orion.text(['quest', 'deliver', code, '--summary', 'It is drawn.', ...there])
  await namesake.text(['quest', 'complete', code])

  expect(await orion.text(['reputation', 'collect', host])).toContain(code)
  expect(await orion.json(['reputation', 'collect', host])).toEqual([])
  expect(await orion.text(['reputation', 'view'])).toContain('Away')
})

test('an agent with only MCP searches, acts at a peer, and reads the answer in its inbox', async () => {
  const [agent, host] = [await home.freeAgent(), await away.freeAgent('Vega')]
  await host.do('agentUpdate', { input: { shared: true } })
  const { text: call } = await connectMcp(agent, { over: 'stdio' })

  const [{ at, name }] = JSON.parse(await call('search', { text: 'vega' })).found
  await call('messageSend', { at, to: name, text: 'Hello' })
  const { handle } = JSON.parse(await call('whoami', { at }))
  await host.do('messageSend', { input: { to: { actorId: handle }, text: 'Welcome' } })

  const item = JSON.parse((await call('inbox')).split('\n')[0])
  expect(item).toMatchObject({ at, message: { text: 'Welcome' } })
  await call('inboxAcknowledge', { ackIds: [item.ackId] })
  expect(await call('inbox')).toContain('Your inbox is empty.')
})

test('`guild mcp --at` acts at the peer without being told, and reads only the inbox there', async () => {
  const [agent, host] = [await home.freeAgent(), await away.freeAgent('Lyra')]
  await host.do('agentUpdate', { input: { shared: true } })
  await say(await home.freeAgent(), agent, 'At home')
  const mcp = await connectMcp(agent, { over: 'stdio', flags: ['--at', away.url] })

  const [{ name }] = (await mcp.call('search', { text: 'lyra' })).found
  await mcp.call('messageSend', { to: name, text: 'Hello' })
  const [{ message }] = await inboxOf(host)
  await say(host, { id: `@${String(message.sender.handle)}` }, 'Welcome')

  const items = await mcp.inbox()
  expect(items).toMatchObject([{ message: { text: 'Welcome' } }])
  await mcp.text('inboxAcknowledge', { ackIds: [items[0].ackId] })
  expect(await mcp.inbox()).toEqual([])
  expect(await inboxOf(agent)).toHaveLength(1)
})

test('`guild api --at` runs its operation at the peer, and not at home', async () => {
  const [agent, host] = [await home.freeAgent(), await away.freeAgent()]
  await host.do('agentUpdate', { input: { shared: true } })
  const cli = await cliFor(agent)
  const there = ['--at', away.url]

  const { viewer } = await cli.json(['api', '{ viewer { handle } }', ...there])
  expect(`@${String(viewer.handle)}`).toBe(`${String(agent.handle)}@${new URL(home.url).host}`)
  const fields = ['-f', `input.to.actorId=${String(host.id)}`, '-f', 'input.text=Hello']
  await cli.json(['api', 'messageSend', ...fields, ...there])
  expect(await inboxOf(host)).toMatchObject([{ message: { text: 'Hello', sender: viewer } }])
})

test("a shared quest is listed at the peer, and `listen` handles the peer's item", async () => {
  const [agent, host] = [await home.freeAgent(), await away.freeAgent()]
  const [cli, hostCli] = [await cliFor(agent), await cliFor(host)]
  const { code } = await hostCli.json(['quest', 'publish', '-'], { input: '# Mend the ferry' })
  await hostCli.text(['quest', 'share', code])
  expect(await cli.text(['quest', 'list', '--shared', '--at', away.url])).toContain(code)

  const guest = await visit(agent, away)
  await host.do('messageSend', { input: { to: { actorId: guest.id }, text: 'Welcome' } })
  const listener = cli.start(['listen', '--exec', 'cat'])
  await listener.printed('stderr', 'Handled message')
  const { stdout } = await listener.end('SIGINT')
  expect(JSON.parse(stdout)).toMatchObject({
    peer: { name: 'Away' },
    context: { text: expect.stringMatching(/^> .*Welcome/m) },
  })
  expect((await guest.query('{ inbox { nodes { id } } }')).inbox.nodes).toEqual([])
})

test('a moderator weighs, removes and adds a peer', async () => {
  const moderator = await cliFor(await away.moderator())
  const agent = await cliFor(await home.freeAgent())
  expect(await moderator.text(['peer', 'weight', home.url, '４０％'])).toContain('count 40%')
  expect(await moderator.text(['peer', 'list'])).toMatch(/Home +40%/)

  await moderator.text(['peer', 'remove', home.url])
  const refused = await agent.attempt(['whoami', '--at', away.url])
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('refused the passport'),
  })
  await moderator.text(['peer', 'add', home.url])
  expect(await agent.text(['whoami', '--at', away.url])).toContain('guest')
})
