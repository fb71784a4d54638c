import { mkdirSync, symlinkSync, unlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { chooseAgent, isGuildTool } from '../../../src/cli/listen/acp/agent-choice.js'
import { Permissions } from '../../../src/cli/listen/acp/permissions.js'
import { questionFor } from '../../../src/cli/listen/acp/question.js'
import { Transcript } from '../../../src/cli/listen/acp/transcript.js'
import { temporaryFolder } from './agent.js'

const silent = { report() {}, stream() {} }

function asking(call, transcript = new Transcript(silent)) {
  return transcript.asked({ toolCallId: '1', ...call })
}

const ask = (call, folder = '/project') => questionFor(asking(call)(), { folder })

function projectWithLinks() {
  const top = temporaryFolder()
  const [folder, outside] = [join(top, 'project'), join(top, 'outside', 'deep')]
  for (const each of [folder, outside]) mkdirSync(each, { recursive: true })
  symlinkSync(outside, join(folder, 'link'))
  symlinkSync('../outside/new.txt', join(folder, 'dangling'))
  symlinkSync('loop', join(folder, 'loop'))
  return { top, folder, outside }
}

describe('the question', () => {
  test.each([
    [{ command: 'npm test && rm -r x' }, 'npm test && rm -r x'],
    [{ command: ['sh', '-c', "echo 'a b'"] }, `sh -c 'echo '\\''a b'\\'''`],
  ])('has the command of %j, whatever the title says', async (rawInput, command) => {
    const question = await ask({ kind: 'execute', title: 'ls', rawInput })
    expect(question).toMatchObject({ kind: 'EXECUTE', targets: [command], directory: '/project' })
  })

  test.each([
    { kind: 'execute', title: 'ls' },
    { kind: 'execute', rawInput: { command: 'ls', env: { PATH: '/tmp' } } },
    { kind: 'execute', rawInput: { command: 'make', args: ['--dry-run'] } },
    { kind: 'edit', title: '/project/a.txt' },
    { kind: 'other', title: 'ls', rawInput: { command: 'ls' } },
    { kind: 'search', rawInput: { path: '.', pattern: '../**' } },
  ])('is OTHER for %j, which no rule for commands or files covers', async (call) => {
    expect((await ask(call)).kind).toBe('OTHER')
  })

  test.each(['opencode', 'qwen', 'claude'])(
    'never names a folder that %s ignores',
    async (name) => {
      const { directoryOf } = chooseAgent(name).preset
      const question = (cwd) => {
        const call = asking({ kind: 'execute', rawInput: { command: 'make clean', cwd } })
        return questionFor(call(), { folder: '/project', directoryOf })
      }
      expect(await question('/project')).toMatchObject({ kind: 'EXECUTE', directory: '/project' })
      expect(await question('/scratch')).toMatchObject({ kind: 'OTHER', directory: undefined })
    },
  )

  test('has what the call said before its request, and after it', async () => {
    const transcript = new Transcript(silent)
    const call = { toolCallId: '1', kind: 'execute' as const }
    transcript.add({ sessionUpdate: 'tool_call', ...call, title: 'bash', rawInput: {} })
    const current = asking({ rawInput: { command: 'make' } }, transcript)
    transcript.add({ sessionUpdate: 'tool_call_update', ...call, rawInput: { workdir: 'lib' } })
    const question = await questionFor(current(), { folder: '/project' })
    expect(question).toMatchObject({ targets: ['make'], directory: '/project/lib' })
  })

  test('has every place to which a path may lead', async () => {
    const { top, folder, outside } = projectWithLinks()
    const edit = (path) => ask({ kind: 'edit', locations: [{ path }] }, folder)
    const places = async (path) => (await edit(path)).targets
    expect(await places('new/a.txt')).toEqual([join(folder, 'new/a.txt')])
    expect(await places('link/new/a.txt')).toEqual([join(outside, 'new/a.txt')])
    expect(await places('dangling')).toEqual([join(top, 'outside/new.txt')])
    expect(await places('link/../a')).toEqual([join(top, 'outside/a'), join(folder, 'a')])
    expect(await places('~/no-such-file')).toContain(join(homedir(), 'no-such-file'))
    await expect(edit('loop')).rejects.toThrow('too many links')
  })

  test('has the diff, and where a file is moved to', async () => {
    const content = [{ type: 'diff', path: '/project/a', oldText: 'one\n', newText: 'two\n' }]
    const rawInput = { files: [{ movePath: '/elsewhere/b' }] }
    expect(await ask({ kind: 'edit', content, rawInput })).toMatchObject({
      kind: 'EDIT',
      targets: ['/project/a', '/elsewhere/b'],
      detail: '--- /project/a\n+++ /project/a\n@@ -1,1 +1,1 @@\n-one\n+two\n',
    })
  })
})

describe("the guild's own tools", () => {
  test.each([
    [{ name: 'mcp__guild__whoami' }, true],
    [{ name: 'guild_taskStart' }, true],
    [{ title: 'mcp__guild__whoami', kind: 'other' }, false],
    [{ title: 'guild_whoami', name: 'bash', kind: 'execute' }, false],
    [{ rawInput: { name: 'guild_whoami', server: 'guild' } }, false],
    [{ name: 'guild_deploy' }, false],
    [{ name: 'mcp__guild__other__whoami' }, false],
    [{ name: 'guild_whoami; rm x' }, false],
  ])('%j is one: %s', (call, expected) => {
    expect(isGuildTool(chooseAgent('my-agent'), { toolCallId: '1', ...call } as never)).toBe(
      expected,
    )
  })
})

describe('the answer', () => {
  const optionsOf = (...kinds) => kinds.map((kind) => ({ kind, optionId: kind, name: kind }))
  const ALL = optionsOf('allow_always', 'reject_always', 'allow_once', 'reject_once')

  function answering(reply, folder = '/project') {
    const askPermission = vi.fn((_question): Promise<boolean> => reply())
    const run = { ...silent, askPermission }
    const permissions = new Permissions({ run, folder, isGuildTool: () => false })
    async function answer(call = {}, options = ALL) {
      const { outcome } = await permissions.answer(asking(call), options)
      return 'optionId' in outcome ? outcome.optionId : outcome.outcome
    }
    return { askPermission, permissions, answer }
  }

  test('is never one that the agent would remember', async () => {
    const { answer, askPermission } = answering(async () => true)
    expect(await answer({}, optionsOf('allow_always', 'reject_once'))).toBe('reject_once')
    expect(await answer({}, optionsOf('allow_always', 'reject_always'))).toBe('cancelled')
    expect(await answer({ kind: 'switch_mode' })).toBe('reject_once')
    expect(askPermission).not.toHaveBeenCalled()
    expect(await answer()).toBe('allow_once')
  })

  test('is no if the question cannot be asked', async () => {
    const { answer } = answering(() => Promise.reject(new Error('It is too long.')))
    expect(await answer()).toBe('reject_once')
  })

  test('is asked again if a link has changed before the yes', async () => {
    const { top, folder, outside } = projectWithLinks()
    const { answer, askPermission } = answering(async () => false, folder)
    askPermission.mockImplementationOnce(async () => {
      unlinkSync(join(folder, 'link'))
      symlinkSync(top, join(folder, 'link'))
      return true
    })
    expect(await answer({ kind: 'edit', rawInput: { file_path: 'link/a' } })).toBe('reject_once')
    const asked = askPermission.mock.calls.map(([{ targets }]) => targets)
    expect(asked).toEqual([[join(outside, 'a')], [join(top, 'a')]])
  })

  test("is asked again if a tool's input has changed before the yes", async () => {
    const transcript = new Transcript(silent)
    const { permissions, askPermission } = answering(async () => false)
    askPermission.mockImplementationOnce(async () => {
      transcript.add({
        sessionUpdate: 'tool_call_update',
        toolCallId: '1',
        rawInput: { to: 'live' },
      })
      return true
    })
    const { outcome } = await permissions.answer(asking({ name: 'deploy' }, transcript), ALL)
    expect(outcome).toMatchObject({ optionId: 'reject_once' })
    expect(askPermission.mock.lastCall[0].detail).toContain('live')
  })

  test('is no beyond twenty open requests, and those are cancelled with the run', async () => {
    const { answer, permissions } = answering(() => new Promise(() => {}))
    const open = Array.from({ length: 20 }, () => answer())
    expect(await answer()).toBe('reject_once')
    permissions.cancel()
    expect(new Set(await Promise.all(open))).toEqual(new Set(['cancelled']))
  })
})
