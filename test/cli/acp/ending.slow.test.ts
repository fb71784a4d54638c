import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { until } from '../../support/talk.js'
import { isAlive } from '../processes.js'
import { scene, textOf } from './listening.js'

const guild = useGuild()

async function started(script, how?) {
  const given = await scene(guild, script)
  await given.say('Please do it')
  return { ...given, listener: given.listen(how) }
}

const allEnd = (scripted) => until(() => !scripted.pids().some(isAlive))

describe('a stop', () => {
  test('cancels, refuses what is open, closes the input, and kills what ignores all that', async () => {
    const ask = ['ask', { kind: 'execute', rawInput: { command: 'make' } }]
    const turns = [[['beStubborn'], ['leaveChildren'], ['say', 'Half way'], ask, ['hang']]]
    const { member, scripted, request, runs, ended, answers } = await started({ turns })
    await request()
    await member.do('runStop', { id: (await runs())[0].id })
    await allEnd(scripted)

    const events = scripted.heard().map(({ event }) => event)
    const ending = events.slice(events.indexOf('session/cancel'))
    expect(ending).toEqual(['session/cancel', 'answered', 'hanging', 'input closed', 'SIGTERM'])
    expect(scripted.answers()).toEqual(['cancelled'])
    expect([(await ended()).status, await answers()]).toEqual(['STOPPED', []])
  })

  test('still records the cost that comes with the cancel', async () => {
    const turns = [[['awaitCancel'], ['cost', 0.5], ['stop', 'cancelled']]]
    const { member, scripted, runs, read } = await started({ turns })
    await scripted.hears('hanging')
    const [run] = await runs()
    await member.do('runStop', { id: run.id })
    expect((await until(async () => (await read(run)).cost)).amount).toBe('0.5')
  })

  test.each(['SIGINT', 'SIGKILL'])('of the listener by %s leaves no process', async (signal) => {
    const turns = [[['beStubborn'], ['leaveChildren'], ['hang']]]
    const { scripted, listener } = await started({ turns })
    await scripted.hears('hanging')
    expect(scripted.pids().filter(isAlive)).toHaveLength(3)
    await listener.end(signal)
    await allEnd(scripted)
  })
})

describe('a failure', () => {
  const signIn = ['fail', -32000, 'Authentication required']

  test.each([
    ['a sign-in for the session', { on: { 'session/new': [signIn] } }, 'SIGN_IN', 'Sign node in'],
    ['a sign-in in mid-turn', { turns: [[['say', 'Hm.'], signIn]] }, 'SIGN_IN', 'Authentication'],
    ['no credit', { turns: [[['fail', -32603, 'Credit balance is too low']]] }, 'QUOTA', 'Credit'],
    [
      'a refusal',
      {
        turns: [
          [
            ['say', 'No.'],
            ['stop', 'refusal'],
          ],
        ],
      },
      'ERROR',
      'refused',
    ],
    [
      'too many tokens',
      {
        turns: [
          [
            ['say', 'So'],
            ['stop', 'max_tokens'],
          ],
        ],
      },
      'ERROR',
      'tokens',
    ],
    ['an empty turn', { turns: [[]] }, 'ERROR', 'without a word'],
    [
      'a crash',
      {
        turns: [
          [
            ['print', 'Boom\n', 'stderr'],
            ['exit', 3],
          ],
        ],
      },
      'ERROR',
      'Boom',
    ],
  ])('by %s is recorded, and nothing is posted', async (_what, script, cause, words) => {
    const { ended, answers } = await started(script)
    const run = await ended()
    expect(run).toMatchObject({ status: 'FAILED', cause, reason: expect.stringContaining(words) })
    expect([run.isParked, await answers()]).toEqual([cause === 'SIGN_IN', []])
  })

  test('by a tool that hangs comes at the time limit', async () => {
    const call = {
      sessionUpdate: 'tool_call',
      toolCallId: '1',
      title: 'sleep',
      status: 'in_progress',
    }
    const turns = [[['update', call], ['hang']]]
    const { scripted, ended, listener } = await started({ turns }, { args: ['--timeout', '5'] })
    expect(await ended()).toMatchObject({
      status: 'FAILED',
      reason: expect.stringContaining('5 s'),
    })
    await listener.end('SIGINT')
    expect(scripted.pids().filter(isAlive)).toEqual([])
  })
})

test('garbage goes to the transcript, and never to the terminal', async () => {
  const garbage = [
    '\u001b[2JLoading\0\n',
    '[1]\n',
    '{"jsonrpc":\n',
    '{"jsonrpc":"2.0","id":"\\u001b[2J"}\n',
  ]
  const prints = garbage.map((text) => ['print', text])
  const script = {
    on: { initialize: prints },
    turns: [[['say', 'Still '], ...prints, ['say', 'here.']]],
  }
  const { ended, answers, listener } = await started(script)
  const run = await ended()
  expect([run.status, await answers()]).toEqual(['SUCCEEDED', ['Still here.']])
  expect(textOf(run, 'OUTPUT')).toContain('Loading')
  const { stdout, stderr } = await listener.end('SIGINT')
  expect(stdout + stderr).not.toContain('\u001b')
})

test('a flood of twice the heap is cut, and the answer still arrives', async () => {
  const content = { type: 'text', text: 'Thinking. '.repeat(10_000) }
  const params = { sessionId: 'SESSION', update: { sessionUpdate: 'agent_thought_chunk', content } }
  const line = `${JSON.stringify({ jsonrpc: '2.0', method: 'session/update', params })}\n`
  const turns = [
    [
      ['flood', line, 3000],
      ['say', 'Done.'],
      ['cost', 2],
    ],
  ]
  const env = { NODE_OPTIONS: '--max-old-space-size=150' }
  const { ended, answers } = await started({ turns }, { env })
  const whole = { status: 'SUCCEEDED', isTranscriptCut: true, cost: { amount: '2' } }
  expect(await ended()).toMatchObject(whole)
  expect(await answers()).toEqual(['Done.'])
})
