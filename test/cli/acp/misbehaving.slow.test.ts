// The driver and a real process, without a guild, so that the deadlines can be short.

import { describe, expect, test } from 'vitest'
import { acpWorker } from '../../../src/cli/listen/acp/worker.js'
import { until } from '../../support/talk.js'
import { isAlive } from '../processes.js'
import { scriptedAgent } from './agent.js'

const FINE = { turns: [[['say', 'Done.']]] }

async function driving(script, deadlines = {}) {
  const agent = scriptedAgent(FINE)
  const { command, folder, home } = agent
  const env = { PATH: process.env.PATH, GUILD_CONFIG_DIR: home }
  const options = { agent: command, folder, env, log() {}, deadlines }
  const { handleRun } = await acpWorker(options)
  agent.rewrite({ ...FINE, ...script })

  const stop = new AbortController()
  const entries = []
  const run = {
    id: 'run',
    token: 'token',
    guild: { endpoint: 'http://127.0.0.1/graphql', query: async () => ({ id: 'me' }) },
    entries: [],
    roomId: 'room',
    attempt: 1,
    signal: stop.signal,
    report: (entry) => entries.push(entry),
    stream() {},
    reportUsage() {},
    askPermission: () => new Promise(() => {}),
  }
  return {
    agent,
    entries,
    stop: () => stop.abort(new Error('Stopped.')),
    run: () => handleRun(run as never),
  }
}

const rpc = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`
const update = (change) =>
  rpc({ method: 'session/update', params: { sessionId: 'SESSION', update: change } })

describe('an agent that hangs', () => {
  const short = { setUp: 5000, silence: 500, cancel: 100, exit: 100 }

  test.each([
    ['did not start', { on: { initialize: [['hang']] } }],
    ['did not open a session', { on: { 'session/new': [['hang']] } }],
    ['said nothing', { turns: [[['hang']]] }],
  ])('fails with "%s", and is ended', async (words, script) => {
    const { agent, run } = await driving(script, short)
    await expect(run()).rejects.toThrow(words)
    expect(agent.pids().filter(isAlive)).toEqual([])
  })

  test('in loading a conversation is started again with a new one', async () => {
    const { agent, run } = await driving({ on: { 'session/load': [['hang']] } }, short)
    await run()
    await run()
    expect(agent.heard('session/new')).toHaveLength(2)
    expect(agent.pids().filter(isAlive)).toEqual([])
  })
})

describe('an agent that floods', () => {
  const content = { type: 'text', text: 'x'.repeat(10_000) }

  test.each([
    ['words', update({ sessionUpdate: 'agent_message_chunk', content }), 'stdout'],
    ['garbage', 'y\n'.repeat(1000), 'stdout'],
    ['answers to nothing', rpc({ id: '\u001b[2J', result: {} }), 'stdout'],
    ['its log', content.text, 'stderr'],
  ])('with %s can still be stopped', async (_what, text, stream) => {
    const turns = [
      [
        ['flood', text, 200, stream],
        ['flood', text, 1e9, stream],
      ],
    ]
    const { agent, entries, run, stop } = await driving({ turns })
    const ended = run()
    await agent.hears('flooding', 2)
    stop()
    await expect(ended).rejects.toThrow('Stopped.')
    expect(JSON.stringify(entries).length).toBeLessThan(30_000)
    expect(agent.pids().filter(isAlive)).toEqual([])
  })

  test.each([
    ['one endless line', content.text, 'longer than'],
    ['malformed updates', update({ sessionUpdate: 'tool_call' }), 'malformed'],
    [
      'requests whose answers it never reads',
      rpc({ id: 1, method: content.text }),
      'stopped reading',
    ],
  ])('with %s fails', async (_what, text, words) => {
    const { agent, run } = await driving({ turns: [[['stopReading'], ['flood', text]]] })
    await expect(run()).rejects.toThrow(words)
    expect(agent.pids().filter(isAlive)).toEqual([])
  })
})

test('an agent that exits while a child holds its output fails with what it printed', async () => {
  const turns = [[['leaveChildren'], ['print', 'Out of memory\n', 'stderr'], ['exit', 3]]]
  const { agent, run } = await driving({ turns })
  await expect(run()).rejects.toThrow(
    'exited with 3 before it had finished. It printed: Out of memory',
  )
  await until(() => !agent.pids().some(isAlive))
})
