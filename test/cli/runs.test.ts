import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as textOf } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { inboxOf, say } from '../support/talk.js'
import { agentWithTask, costOf } from './running.js'

const guild = useGuild()

test('a run is listed, and found by a short id, a handle or a code, however it is typed', async () => {
  const { agent, task, start, cli } = await agentWithTask(guild)
  const run = await start({ program: 'opencode' })
  expect(await cli.text(['run', 'list'])).toMatch(
    new RegExp(`^${run.short} +${agent.handle} +working +${task.code} .* unknown$`, 'm'),
  )
  const wide = run.short.replace(/./g, (each) => String.fromCodePoint(each.codePointAt(0) + 0xfee0))
  const names = [run.id, ` ${run.short.toUpperCase()}`, wide, agent.handle, task.code.toLowerCase()]
  for (const name of names) expect((await cli.json(['run', 'view', name])).id).toBe(run.id)

  expect(await cli.attempt(['run', 'view', 'deadbeef'])).toMatchObject({
    code: 1,
    stderr: 'guild: There is no run deadbeef that you can see.\n',
  })
  expect((await cli.attempt(['run', 'view', run.short.slice(1)])).stderr).toContain(
    'last 8 characters',
  )
  expect(await cli.json(['run', 'list', '--status', 'failed'])).toEqual([])
})

test('a live run is listed before later ones that have ended', async () => {
  const { owner, agent, start, cli } = await agentWithTask(guild)
  const long = await start()
  await say(owner, agent, 'Quick question')
  const quick = await start()
  await quick.complete()
  expect((await cli.json(['run', 'list'])).map(({ id }) => id)).toEqual([long.id, quick.id])
  expect((await cli.json(['run', 'view', agent.handle])).id).toBe(long.id)
})

test('a transcript shows diffs, is whole, and brings no escape code to the terminal', async () => {
  const { start, cli } = await agentWithTask(guild)
  const run = await start()
  await run.report([
    { kind: 'DIFF', title: 'a.ts\n12:00:00  note', text: '@@ -1 +1 @@\n-old\n+new' },
    { kind: 'OUTPUT', text: '\u001b[31mred\u001b[0m \u001b]0;title\u0007\u001b[2J\rover\u009b\n' },
  ])
  await run.report(Array.from({ length: 200 }, (_, index) => ({ text: `line ${index}\n` })))

  const text = await cli.text(['run', 'view', run.short, '--part', 'all'])
  expect(text).toContain('diff  "a.ts\\n12:00:00  note"\n  │ @@ -1 +1 @@\n  │ -old\n  │ +new')
  expect(text).toContain('  │ red \\u001b]0;title\\u0007\\u001b[2J\\u000dover\\u009b')
  expect(text).toContain('line 199')
  expect(text).not.toMatch(/(?!\n)\p{Cc}/u)
  const { entries } = await cli.json(['run', 'view', run.short, '--last', '1'])
  expect(entries).toMatchObject([{ text: 'line 199\n' }])
})

test('the party sees the state, and neither the transcript nor a cost', async () => {
  const { mate, start } = await agentWithTask(guild)
  const run = await start()
  await run.report([{ text: 'private' }], costOf('1.5'))
  const cli = await cliFor(mate)
  const text = await cli.text(['run', 'view', run.short])
  expect(text).toMatch(/State +working[^]*Its transcript is only for/)
  expect(text).not.toMatch(/private|Cost/)
  expect((await cli.attempt(['run', 'stop', run.short])).code).toBe(1)
})

test('watching prints each entry once, joins a message that came in pieces, and ends with the run', async () => {
  const { agent, task, start, cli } = await agentWithTask(guild)
  const run = await start()
  await run.report([{ kind: 'MESSAGE', text: 'First' }])
  const watch = cli.start(['run', 'watch', agent.handle])
  await watch.printed('stdout', 'First')
  await agent.do('taskStart', { id: task.id })
  await run.report(
    [
      { kind: 'MESSAGE', text: 'Second\nThi' },
      { kind: 'MESSAGE', text: 'rd' },
    ],
    costOf('0.25'),
  )
  await run.complete()

  const { code, stdout } = await watch.ended
  expect(code).toBe(0)
  expect(stdout.match(/│ .*/g)).toEqual(['│ First', '│ Second', '│ Third'])
  expect(stdout).toMatch(/succeeded, after \d+s\. Cost: 0\.25 USD\.\n$/)
})

test('Ctrl-C ends the watching and not the run, and a failed run exits with 1', async () => {
  const { start, cli } = await agentWithTask(guild)
  const run = await start()
  await run.report([{ text: 'Working' }])
  const watch = cli.start(['run', 'watch', run.short])
  await watch.printed('stdout', 'Working')
  expect((await watch.end('SIGINT')).code).toBe(0)

  await run.fail('Boom')
  const { code, stdout } = await cli.attempt(['run', 'watch', run.short, '--json'])
  expect(code).toBe(1)
  const lines = stdout.trim().split('\n')
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { entry: { text: 'Working' } },
    { run: { status: 'FAILED', reason: 'Boom' } },
  ])
})

test('a run is stopped and retried, and several only with --all', async () => {
  const { owner, agent, start, cli } = await agentWithTask(guild)
  const first = await start()
  await say(owner, agent, 'And this')
  const second = await start()
  const unclear = await cli.attempt(['run', 'stop', agent.handle])
  expect(unclear.code).toBe(2)
  expect(unclear.stderr).toContain(`${second.short}, ${first.short}`)

  expect(await cli.text(['run', 'stop', first.short])).toContain(`guild run retry ${first.short}`)
  expect(await cli.json(['run', 'stop', agent.handle])).toMatchObject({ id: second.id })
  expect(await cli.attempt(['run', 'stop', agent.handle])).toMatchObject({
    code: 1,
    stderr: `guild: Run ${second.short} has already ended.\n`,
  })
  expect(await cli.json(['run', 'list', '--parked'])).toHaveLength(2)
  expect(await cli.json(['run', 'retry', agent.handle, '--all', '--key', 'k'])).toHaveLength(2)
  expect((await start()).id).not.toBe(first.id)
})

test('a short id finds a run only for those who see it', async () => {
  const { owner, start } = await agentWithTask(guild)
  const run = await start()
  const query = `{ runs(shortId: "${run.short.toUpperCase()}") { nodes { id } } }`
  expect((await owner.query(query)).runs.nodes).toEqual([{ id: run.id }])
  const outsider = await cliFor(await guild.member())
  expect((await outsider.attempt(['run', 'view', run.short])).stderr).toContain('There is no run')
})

test('--all goes on past a run that has ended meanwhile', async () => {
  const { owner, agent, start, cli } = await agentWithTask(guild)
  const older = await start()
  await say(owner, agent, 'And this')
  const newer = await start()
  async function passOn(request, response) {
    const body = await textOf(request)
    if (body.includes('runStop') && body.includes(newer.id)) await newer.complete()
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${owner.token}` }
    const answer = await fetch(guild.url + request.url, { method: 'POST', headers, body })
    response
      .writeHead(answer.status, { 'content-type': 'application/json' })
      .end(await answer.text())
  }
  const relay = createServer((request, response) => void passOn(request, response))
  relay.listen(0, '127.0.0.1')
  onTestFinished(() => void relay.close())
  await once(relay, 'listening')
  const { port } = relay.address() as { port: number }
  const env = { GUILD_URL: `http://127.0.0.1:${port}`, GUILD_TOKEN: owner.token }
  const { stdout, stderr } = await cli.attempt(['run', 'stop', agent.handle, '--all'], { env })
  expect(stdout).toContain(`Run ${older.short}`)
  expect(stderr).toContain(`Run ${newer.short} has already ended.`)
})

test('an agent and its task never look idle while it works, fails or is parked', async () => {
  const { agent, quest, task, start, cli } = await agentWithTask(guild)
  async function expectShown(ofAgent, ofTask) {
    const line = async (args, name) =>
      (await cli.text(args)).split('\n').findLast((each) => each.startsWith(name))
    expect(await line(['agent', 'list', '-L', '200'], `${agent.handle} `)).toContain(ofAgent)
    expect(await line(['agent', 'view', agent.handle], 'Status')).toContain(`active, ${ofAgent}`)
    expect(await line(['party', 'view', quest.code], agent.handle)).toContain(ofAgent)
    expect(await line(['task', 'list', quest.code], task.code)).toContain(ofTask)
    expect(await line(['task', 'view', task.code], 'Run ')).toContain(ofTask)
  }

  const run = await start()
  await expectShown(`working on ${task.code}`, 'working')
  await run.fail('Boom')
  await expectShown('last run failed', 'failed')
  await (await start()).fail('Please log in', 'SIGN_IN')
  await expectShown('1 parked run', 'failed (needs signing in), parked')
})

test('the item about a parked run has its error, and a command that retries it', async () => {
  const { agent, leader, start } = await agentWithTask(guild)
  const run = await start()
  await run.fail('Please log in', 'SIGN_IN')
  const cli = await cliFor(leader)
  const text = await cli.text(['inbox'])
  expect(text).toMatch(new RegExp(`Run +${run.short} of ${agent.handle}`))
  expect(text).toContain('Why the run ended\n  │ Please log in')

  const [, command] = /`guild (run retry \S+)`/.exec(text)
  await cli.text(command.split(' '))
  expect(await inboxOf(leader)).toEqual([])
})

test("under a model run's token, the inbox says to end the turn and does not wait", async () => {
  const { start, cli } = await agentWithTask(guild)
  const run = await start()
  const env = { GUILD_URL: guild.url, GUILD_TOKEN: run.token }
  const [{ ackId }] = await cli.json(['inbox'], { env })
  expect(await cli.text(['inbox', 'ack', ackId], { env })).toContain('end your turn')
  expect((await cli.attempt(['inbox', '--wait'], { env })).stderr).toContain('end your turn')
})
