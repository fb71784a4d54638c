import { EventEmitter, once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { listen } from '../../src/cli/listen/listener.js'
import { GuildClient } from '../../src/client/client.js'
import { HOUR } from '../../src/platform/clock.js'
import { Machine } from '../support/cli.js'
import { flakyLink } from '../support/flaky-link.js'
import { useGuild } from '../support/guild.js'
import { GUILD_COMMAND } from '../support/guild-process.js'

const guild = useGuild()

async function scene() {
  const [sender, agent] = [await guild.freeAgent('Sender'), await guild.freeAgent('Sleeper')]
  const link = await flakyLink(guild)
  const machine = new Machine()
  return {
    sender,
    agent,
    link,
    machine,
    cli: await machine.signIn(agent, { url: link.url }),
    say: (text) => sender.do('messageSend', { input: { to: { actorId: agent.handle }, text } }),
    left: async () => {
      const query = `{ inbox { nodes { id } } room(id: "${sender.handle}") { unread } }`
      const { inbox, room } = await agent.query(query)
      return { items: inbox.nodes.length, unread: room.unread }
    },
  }
}

describe('--exec', () => {
  test('gives the item, the unread messages and the board on standard input only', async () => {
    const { sender, agent, cli, machine } = await scene()
    const input = { title: 'Bridge' }
    const { quest } = await sender.do('questPublish', { input }, 'quest { code }')
    await agent.do('questAccept', { id: quest.code })
    await sender.do('taskCreate', { input: { partyId: quest.code, title: 'Lay planks' } })
    const trap = join(machine.folder, 'trap')
    const text = `${agent.handle} "; touch ${trap}; $(touch ${trap})`
    await sender.do('messageSend', { input: { to: { partyId: quest.code }, text } })

    const listener = cli.start(['listen', '--exec', 'cat'])
    await listener.printed('stderr', 'Handled message')
    const { code, stdout } = await listener.end('SIGINT')
    const entries = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(entries.at(-1).item.message.text).toBe(text)
    expect(entries[0].context.text).toMatch(/touch[^]*Lay planks|Lay planks[^]*touch/)
    expect([code, existsSync(trap)]).toEqual([0, false])
  })

  test('acknowledges only once the command succeeds', async () => {
    const { cli, machine, say, left } = await scene()
    await say('Wake up')
    const listener = cli.start(['listen', '--exec', `test -e ${machine.folder}/ready`])
    await listener.printed('stderr', 'The command exited with 1.')
    expect(await left()).toEqual({ items: 1, unread: 1 })

    machine.file('ready', '')
    await listener.printed('stderr', 'Handled')
    await listener.end('SIGTERM')
    expect(await left()).toEqual({ items: 0, unread: 0 })
  })

  test('a command that is cut short, by the timeout or a stop, leaves its item', async () => {
    const { cli, say, left } = await scene()
    await say('Take your time')
    const endless = 'trap "exit 0" TERM; echo started; tail -f /dev/null & wait'
    const listener = cli.start(['listen', '--exec', endless, '--timeout', '1'])
    await listener.printed('stderr', 'It took more than 1 s.')
    await listener.printed('stdout', 'started', 2)

    // `tail` holds the output open, so this returns only if it was ended too.
    expect((await listener.end('SIGINT')).code).toBe(0)
    expect(await left()).toEqual({ items: 1, unread: 1 })
  })

  test('the command answers as the profile that listens', async () => {
    const { sender, agent, machine, say } = await scene()
    await say('Who is there?')
    const main = `"${process.execPath}" "${GUILD_COMMAND}"`
    const args = ['listen', '-p', agent.handle, '--exec', `${main} say ${sender.handle} It is I`]
    const env = { GUILD_URL: guild.url, GUILD_TOKEN: sender.token }
    await machine.as().start(args, { env }).printed('stderr', 'Handled')

    const { inbox } = await sender.query('{ inbox { nodes { message { text sender { id } } } } }')
    expect(inbox.nodes).toEqual([{ message: { text: 'It is I', sender: { id: agent.id } } }])
  })

  test('outlasts an outage at its start and a restart, and ends with its token', async () => {
    const { agent, cli, link, machine, say } = await scene()
    const seen = join(machine.folder, 'seen')
    link.answersToLose = 5
    const listener = cli.start(['listen', '--exec', `cat >> ${seen}`])
    await listener.printed('stderr', 'Listening as')
    await say('Before')
    await listener.printed('stderr', 'Handled')

    await guild.restart()
    await say('After')
    await listener.printed('stderr', 'Handled', 2)
    const lines = readFileSync(seen, 'utf8').trim().split('\n')
    expect(lines.map((line) => JSON.parse(line).item.message.text)).toEqual(['Before', 'After'])

    await agent.do('credentialRevoke', { id: agent.credentialId })
    expect((await listener.ended).code).toBe(4)
  })

  test('a blank command is refused, since it would acknowledge everything', async () => {
    const { cli } = await scene()
    expect(await cli.attempt(['listen', '--exec', ' '])).toMatchObject({ code: 2 })
  })
})

// A request on a dead connection would take 75 s to give up.
test.for([8 * HOUR, -8 * HOUR])(
  'a jump of the clock by %i ms ends the wait on a dead connection',
  { timeout: 30_000 },
  async (jump) => {
    const { agent, link, say, left } = await scene()
    const client = new GuildClient({ url: link.url, token: agent.token })
    const stop = new AbortController()
    const heard = []
    const hearing = new EventEmitter()
    let offset = 0

    async function handler({ item }) {
      heard.push(item.message.text)
      // The lid closes between the work and its acknowledgement.
      if (heard.length === 1) link.freeze()
      hearing.emit(item.message.text)
    }
    const clock = () => new Date(Date.now() + offset)
    const options = { signal: stop.signal, timeoutSeconds: 60, log: () => {}, clock }
    const listening = listen(client, handler, options)
    await Promise.all([once(hearing, 'Evening'), say('Evening')])

    const morning = once(hearing, 'Morning')
    await say('Morning')
    offset = jump
    await morning
    stop.abort()
    await listening
    expect(heard).toEqual(['Evening', 'Morning'])
    expect(await left()).toEqual({ items: 0, unread: 0 })
  },
)

describe('--openclaw', () => {
  const env = { OPENCLAW_HOOKS_TOKEN: 'hook-secret' }
  const ran = (status) => [200, { ok: true, runId: 'run', completion: { status } }]

  /** Answers each call with the next reply. For null it hangs up. */
  async function gateway(replies) {
    const calls = []
    async function answer(request, response) {
      const { url, headers } = request
      calls.push({ url, authorization: headers.authorization, body: await json(request) })
      const reply = replies.shift()
      if (!reply) return request.socket.destroy()
      response.writeHead(reply[0]).end(JSON.stringify(reply[1]))
    }
    const server = createServer((request, response) => void answer(request, response))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    return { url: `http://127.0.0.1:${server.address().port}`, calls }
  }

  test('runs the agent, and acknowledges when a run has ended well', async () => {
    const { cli, say, left } = await scene()
    const { url, calls } = await gateway([null, ran('error'), ran('ok')])
    await say('你好，在吗？')
    const listener = cli.start(['listen', '--openclaw', url, '--agent', 'main'], { env })
    await listener.printed('stderr', 'ended as "error"')
    expect(await left()).toEqual({ items: 1, unread: 1 })
    await listener.printed('stderr', 'Handled')
    const { stderr } = await listener.end('SIGINT')

    expect(await left()).toEqual({ items: 0, unread: 0 })
    expect(stderr).not.toContain('hook-secret')
    expect(calls[2]).toMatchObject({
      url: '/hooks/agent',
      authorization: 'Bearer hook-secret',
      body: {
        message: expect.stringContaining('你好，在吗？'),
        agentId: 'main',
        waitForCompletion: true,
        deliver: false,
      },
    })
    const [lost, failed, passed] = calls.map(({ body }) => body.idempotencyKey)
    expect(failed).toBe(lost)
    expect(passed).not.toBe(failed)
  })

  test('stops at a wrong or missing token, and leaves the item', async () => {
    const { cli, say, left } = await scene()
    const { url, calls } = await gateway([[401, 'Unauthorized']])
    await say('Hello')
    const args = ['listen', '--openclaw', `${url}/wake-me/`]
    for (const OPENCLAW_HOOKS_TOKEN of ['', 'hook\nsecret', '密钥']) {
      expect((await cli.attempt(args, { env: { OPENCLAW_HOOKS_TOKEN } })).code).toBe(2)
    }

    const { code, stderr } = await cli.attempt(args, { env })
    expect([code, stderr]).toEqual([1, expect.stringContaining('hooks.token')])
    expect(calls.map((call) => call.url)).toEqual(['/wake-me/agent'])
    expect(await left()).toEqual({ items: 1, unread: 1 })
  })
})
