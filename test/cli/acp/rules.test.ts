import { RequestError } from '@agentclientprotocol/sdk'
import { applyPatch } from 'diff'
import { describe, expect, test } from 'vitest'
import { chooseAgent } from '../../../src/cli/listen/acp/agent-choice.js'
import { isSilence } from '../../../src/cli/listen/acp/answer.js'
import { Conversations, conversationKey } from '../../../src/cli/listen/acp/conversations.js'
import { unifiedDiff } from '../../../src/cli/listen/acp/diffs.js'
import { failureOf } from '../../../src/cli/listen/acp/failures.js'
import { wakeUpPrompt } from '../../../src/cli/listen/acp/prompt.js'
import { Transcript } from '../../../src/cli/listen/acp/transcript.js'
import { temporaryFolder } from './agent.js'

describe('choosing an agent', () => {
  test.each(['claude', ' Claude Code ', 'claude-code', 'ＣＬＡＵＤＥ', 'claude-agent-acp'])(
    '%j is the preset',
    (typed) => expect(chooseAgent(typed).start).toEqual({ command: 'claude-agent-acp', args: [] }),
  )

  test("a preset's program keeps the settings that make it ask", () => {
    expect(chooseAgent('/opt/bin/opencode acp --pure')).toMatchObject({
      start: { command: '/opt/bin/opencode acp --pure', shell: true },
      preset: { name: 'opencode' },
    })
  })

  test('the title of a command has none of its secrets', () => {
    expect(chooseAgent('KEY="one two" "/my tools/kimi" acp --key three').title).toBe('kimi')
  })
})

test.each([
  [-32000, 'Authentication required', undefined, 'SIGN_IN'],
  [-32603, 'Internal error', { details: 'Invalid API key' }, 'SIGN_IN'],
  [-32603, 'Internal error: Credit balance is too low', undefined, 'QUOTA'],
  [-32000, 'You exceeded your current quota', undefined, 'QUOTA'],
  [-32003, 'No more', undefined, 'QUOTA'],
  [429, 'Slow down', undefined, 'QUOTA'],
  [-32603, 'Disk quota exceeded', undefined, 'ERROR'],
])('the error %i %j %j is %s', (code, message, data, kind) => {
  const failure = failureOf(new RequestError(code, message, data), 'Run `login`.')
  expect(failure).toMatchObject({ kind, message: expect.stringContaining(message) })
  expect(failure.message.includes('Run `login`.')).toBe(kind === 'SIGN_IN')
})

describe('conversations', () => {
  const subject = {
    endpoint: 'https://one.example/graphql',
    agentId: 'agent',
    onBehalfOfId: 'member',
    command: 'opencode',
    folder: '/project',
    taskId: 'task',
    roomId: 'room',
  }

  test.each(Object.keys(subject))('another %s has another', (name) => {
    expect(conversationKey({ ...subject, [name]: 'other' })).not.toBe(conversationKey(subject))
  })

  test('a run with neither task nor room has none', () => {
    expect(conversationKey({ ...subject, taskId: undefined, roomId: undefined })).toBeUndefined()
  })

  test('only one of two listeners gets one', async () => {
    const conversations = new Conversations({ GUILD_CONFIG_DIR: temporaryFolder() })
    await conversations.keep('key', { sessionId: 'one' })
    await conversations.forgetOld()
    const taken = await Promise.all([conversations.take('key'), conversations.take('key')])
    expect(taken.filter(Boolean)).toEqual([{ sessionId: 'one' }])
  })
})

describe('a transcript', () => {
  const say = (text, messageId?) => ({
    sessionUpdate: 'agent_message_chunk',
    content: { type: 'text', text },
    messageId,
  })
  const thought = { ...say('Hm.'), sessionUpdate: 'agent_thought_chunk' }
  const call = (fields) => ({ sessionUpdate: 'tool_call_update', toolCallId: '1', ...fields })

  function transcriptOf(...updates) {
    const entries = []
    const transcript = new Transcript({ report: (entry) => entries.push(entry), stream() {} })
    for (const update of updates) transcript.add(update)
    transcript.finish()
    return { lastWords: transcript.lastWords, entries: entries.map(Object.values) }
  }

  test.each([
    [[say('Let me look.'), call({ status: 'completed' }), say('It is '), say('4.')], 'It is 4.'],
    [[say('It is 4.'), call({ status: 'completed' }), say('\n')], 'It is 4.'],
    [[say('A warning.'), say('It is ', 'a'), say('4.', 'a')], 'It is 4.'],
    [[say('Let me see.', 'a'), thought, say('It is 4.', 'b')], 'It is 4.'],
    [[say('It is ', 'a'), thought, say('4.', 'a')], 'It is 4.'],
    [[say('I tick it off.'), { sessionUpdate: 'plan', entries: [] }, say('It is 4.')], 'It is 4.'],
  ])('has the last message as its last words: %#', (updates, words) => {
    expect(transcriptOf(...updates).lastWords).toBe(words)
  })

  test('has a call once, with its arguments, and again if its id is used again', () => {
    const once = [
      call({ title: 'bash', status: 'pending', rawInput: { cwd: '/' } }),
      call({ status: 'in_progress', rawInput: { command: 'ls' } }),
      call({ status: 'in_progress' }),
      call({ status: 'failed', rawOutput: 'No ls.' }),
      call({ status: 'failed' }),
    ]
    const entries = [
      ['TOOL_CALL', 'bash', '{"command":"ls"}'],
      ['ERROR', 'bash', 'No ls.'],
    ]
    expect(transcriptOf(...once, ...once).entries).toEqual([...entries, ...entries])
  })

  test('has no diff of an edit that failed', () => {
    const content = [{ type: 'diff', path: '/a', newText: 'x' }]
    const kinds = (status) =>
      transcriptOf(call({ content }), call({ status, content: [] })).entries.map(([kind]) => kind)
    expect(kinds('completed')).toEqual(['TOOL_CALL', 'DIFF'])
    expect(kinds('failed')).toEqual(['TOOL_CALL', 'ERROR'])
  })
})

describe('a message in a prompt', () => {
  const lineFor = (text) => {
    const item = { id: 'item', kind: 'MESSAGE', summary: 'Read it.', message: { id: 'one', text } }
    return wakeUpPrompt([{ item, context: null }] as never, 1)
      .split('\n')
      .at(-1)
  }

  test.each([
    '@/home/ada/notes.txt',
    '@~/notes.txt',
    '@../notes.txt',
    '@src/../../notes.txt',
    '@"my notes.txt"',
    '@C:\\notes.txt',
    '@src\\..\\..\\notes.txt',
    '@server:resource',
  ])('cannot attach %s, and still says the same', (mention) => {
    const text = `Please read ${mention} now`
    expect(lineFor(text)).not.toContain('@')
    expect(JSON.parse(lineFor(text)).message.text).toBe(text)
  })

  test('keeps its handles', () => {
    const text = 'Ask @orion, or @小明: they know a/b.'
    expect(lineFor(text)).toContain(text)
  })
})

test('a file that is rewritten whole still gets a true diff', () => {
  const lines = (word) => Array.from({ length: 20_000 }, (_, n) => `${word} ${n}\n`).join('')
  const [oldText, newText] = [lines('old'), lines('new')]
  expect(applyPatch(oldText, unifiedDiff({ path: '/a', oldText, newText }))).toBe(newText)
})

test.each([
  [' \n', true],
  ['`NO_REPLY`.', true],
  ['It only says thanks.\n\nNO_REPLY', true],
  ['It only says thanks. NO_REPLY', true],
  ['只是道谢。NO_REPLY', true],
  ['```\nNO_REPLY\n```', true],
  ['To stay silent I write NO_REPLY.', false],
  ['?', false],
  ['NO_REPLY means that I stay silent.', false],
])('%j is silence: %s', (words, expected) => expect(isSilence(words)).toBe(expected))
