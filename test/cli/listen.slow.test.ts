import { EventEmitter, once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { listen } from '../../src/cli/listen/listener.js'
import { GuildClient } from '../../src/client/client.js'
import { HOUR } from '../../src/platform/clock.js'
import { runsOf } from '../client/serving.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { openClawGateway, scene } from './listening.js'

const guild = useGuild()

describe('--exec', () => {
  test('acknowledges only once the command succeeds', async () => {
    const { cli, machine, say, left } = await scene(guild)
    await say('Wake up')
    const listener = cli.start(['listen', '--exec', `test -e ${machine.folder}/ready`])
    await listener.printed('stderr', 'The command exited with 1.')
    expect(await left()).toEqual({ items: 1, unread: 1 })

    machine.file('ready', '')
    await listener.printed('stderr', 'Handled')
    await listener.end('SIGTERM')
    expect(await left()).toEqual({ items: 0, unread: 0 })
  })

  test('parks an item after three failures, and takes it up again when its owner retries', async () => {
    const { member, agent } = await guild.memberWithAgent()
    await member.do('messageSend', { input: { to: { actorId: agent.id }, text: 'Wake up' } })
    const machine = new Machine()
    const cli = await machine.signIn(agent)
    const listener = cli.start(['listen', '--exec', `cat ${machine.folder}/ready`])
    await listener.printed('stderr', 'It is parked')
    const runs = await runsOf(agent)
    expect(runs.map(({ isParked }) => isParked)).toEqual([false, false, true])
    expect(runs[2].reason).toContain('No such file')

    machine.file('ready', '')
    await member.do('runRetry', { id: runs[2].id })
    await listener.printed('stderr', 'Handled')
  })

  test('a command that is cut short, by the timeout or a stop, leaves its item', async () => {
    const { cli, say, left } = await scene(guild)
    await say('Take your time')
    const endless = 'trap "exit 0" TERM; echo started; tail -f /dev/null & wait'
    const listener = cli.start(['listen', '--exec', endless, '--timeout', '1'])
    await listener.printed('stderr', 'It took more than 1 s.')
    await listener.printed('stdout', 'started', 2)

    // `tail` holds the output open, so this returns only if it was ended too.
    expect((await listener.end('SIGINT')).code).toBe(0)
    expect(await left()).toEqual({ items: 1, unread: 1 })
  })

  test('outlasts an outage at its start and a restart, and ends with its token', async () => {
    const { agent, cli, link, machine, say } = await scene(guild)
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
})

// A request on a dead connection would take 75 s to give up.
test.for([8 * HOUR, -8 * HOUR])(
  'a jump of the clock by %i ms ends the wait on a dead connection',
  { timeout: 30_000 },
  async (jump) => {
    const { agent, link, say, left } = await scene(guild)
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
    const listening = listen(client, { program: 'Test', handleEntry: handler }, options)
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

  test('runs the agent, and acknowledges when a run has ended well', async () => {
    const { cli, say, left } = await scene(guild)
    const { url, calls } = await openClawGateway([null, ran('error'), ran('ok')])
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
})
