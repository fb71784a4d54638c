import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { DAY } from '../../src/platform/clock.js'
import { Machine } from '../support/cli.js'
import { flakyLink } from '../support/flaky-link.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

async function inviteCode() {
  return (await (await guild.member()).do('inviteCreate', { input: {} })).code
}

test('a profile is saved where only its owner can read it, and its token is not printed', async () => {
  const machine = new Machine()
  const printed = await machine.as().text(['join', ` ${guild.url}/graphql/ `, '--name', 'Rover'])

  const { token } = await machine.store.find('default')
  expect(statSync(machine.store.path).mode & 0o777).toBe(0o600)
  expect(statSync(dirname(machine.store.path)).mode & 0o777).toBe(0o700)
  const listed = await machine.as().text(['profile', 'list', '--json'])
  expect(JSON.parse(listed)).toMatchObject([{ name: 'default', url: guild.url, renews: true }])
  expect(printed + listed).not.toContain(token)
})

test('an agent declares its person, who claims with the command that was printed', async () => {
  const machine = new Machine()
  const agent = ['--name', 'Vega', '--member', 'Lin', '--scopes', 'Accept quest,negotiate']
  const printed = await machine.as('vega').text(['join', guild.url, ...agent])
  await machine.as('lin').text(/guild (join .*)/.exec(printed)[1].split(' '))

  expect(await machine.as('lin').json(['whoami'])).toMatchObject({
    actor: { handle: 'lin' },
    delegations: [{ agent: { handle: 'vega' }, scopes: ['ACCEPT_QUEST', 'NEGOTIATE'] }],
  })
})

test('a mistake costs neither the invite nor the saved identity', async () => {
  const machine = new Machine()
  const cli = await machine.signIn(await guild.freeAgent('First'), { name: 'default' })
  const join = ['join', guild.url, await inviteCode(), '--name', 'Second']

  const taken = await cli.attempt(join)
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining('already holds @first') })
  const wrongKind = await cli.attempt([...join, '--person', '--replace'])
  expect(wrongKind.stderr).toContain('The code is a code for an agent: leave out --person.')
  const nowhere = { GUILD_CONFIG_DIR: machine.file('not-a-folder', '') }
  expect((await cli.attempt(join, { env: nowhere })).stderr).toContain('Cannot save the profiles')

  await cli.text([...join, '--profile', 'Ｓｅｃｏｎｄ'])
  expect((await machine.store.all()).map((each) => [each.name, each.handle])).toEqual([
    ['default', 'first'],
    ['second', 'second'],
  ])
})

test('a join whose answer is lost still gets its token', async () => {
  const link = await flakyLink(guild)
  const cli = new Machine().as()
  link.answersToLose = 1
  await cli.text(['join', link.url, await inviteCode(), '--name', 'Echo'])
  expect((await cli.json(['whoami'])).actor.handle).toBe('echo')
})

test('a pasted token signs in, and profiles can be renamed and removed', async () => {
  const { token, handle } = await guild.freeAgent('Pasted')
  const cli = new Machine().as()
  const signIn = ['join', guild.url, '--with-token', '--profile', 'spare']
  expect(await cli.attempt(signIn, { input: 'hunter2' })).toMatchObject({ code: 2 })
  await cli.text(signIn, { input: `\uFEFFBearer ${token.slice(0, 80)}\r\n${token.slice(80)}\r\n` })

  const missing = await cli.attempt(['whoami'])
  expect(missing).toMatchObject({ code: 4, stderr: expect.stringContaining('Saved: spare.') })
  await cli.text(['profile', 'rename', 'spare', 'default'])
  expect(await cli.text(['whoami'])).toContain(`You are ${handle}`)
  expect(await cli.text(['profile', 'token'])).toBe(`${token}\n`)
  await cli.text(['profile', 'remove', 'default'])
  expect(await cli.json(['profile', 'list'])).toEqual([])
})

test('--profile comes before GUILD_TOKEN, and a saved token goes to no other address', async () => {
  const [saved, given] = [await guild.freeAgent('Saved'), await guild.freeAgent('Given')]
  const cli = await new Machine().signIn(saved)
  const env = { GUILD_URL: guild.url, GUILD_TOKEN: given.token }
  expect((await cli.json(['whoami'], { env })).actor.handle).toBe('given')
  expect((await cli.json(['whoami', '-p', 'saved'], { env })).actor.handle).toBe('saved')

  const elsewhere = await flakyLink(guild)
  const refused = await cli.attempt(['whoami'], { env: { GUILD_URL: elsewhere.url } })
  expect([refused.code, elsewhere.connections]).toEqual([4, 0])
})

test('a damaged file of profiles is named, and neither quoted nor overwritten', async () => {
  const machine = new Machine()
  const agent = await guild.freeAgent()
  await machine.signIn(agent)
  const damaged = readFileSync(machine.store.path, 'utf8').slice(0, -10)
  writeFileSync(machine.store.path, damaged)

  const { code, stderr } = await machine.as().attempt(['join', guild.url, '--name', 'New'])
  expect([code, stderr]).toEqual([1, expect.stringContaining(machine.store.path)])
  expect(stderr).not.toContain(agent.token)
  expect(readFileSync(machine.store.path, 'utf8')).toBe(damaged)
})

async function agentWithOldToken() {
  await guild.advance(-50 * DAY, { fireTimers: false })
  const agent = await guild.freeAgent('Elder')
  await guild.advance(50 * DAY, { fireTimers: false })
  return agent
}

test('commands that run at once renew an old token once', async () => {
  const agent = await agentWithOldToken()
  const machine = new Machine()
  const cli = await machine.signIn(agent, { name: 'default' })
  await Promise.all([1, 2, 3].map(() => cli.text(['whoami'])))

  const { token } = await machine.store.find('default')
  expect(token).not.toBe(agent.token)
  const { credentials } = await (await guild.withToken(token)).query(
    '{ credentials { nodes { id } } }',
  )
  expect(credentials.nodes).toHaveLength(2)
})

test('a renewal whose answer is lost is finished later, and --no-renew starts none', async () => {
  const agent = await agentWithOldToken()
  const machine = new Machine()
  await machine.as('shared').text(['join', guild.url, '--with-token', '--no-renew'], {
    input: agent.token,
  })
  await machine.as('shared').text(['whoami'])
  expect((await machine.store.find('shared')).token).toBe(agent.token)

  const link = await flakyLink(guild)
  const cli = await machine.signIn(agent, { name: 'default', url: link.url })
  link.answersToLose = 4
  await cli.text(['quest', 'list'])
  expect(await machine.store.find('default')).toHaveProperty('renewalKey')
  await cli.text(['quest', 'list'])
  expect((await machine.store.find('default')).token).not.toBe(agent.token)
})
