import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask } from '../../support/quests.js'
import { isAlive } from '../processes.js'
import { scene, textOf } from './listening.js'

const guild = useGuild()

test('an agent does a task with the tools of the guild and one approved command', async () => {
  const { member, agent, scripted, listen, ended, request } = await scene(guild, {})
  const quest = await questAtWork(member, [agent])
  const task = await addTask(member, quest, { assigneeId: agent.id })
  const path = join(scripted.folder, 'map.txt')
  const content = [{ type: 'diff', path, oldText: 'sea\n', newText: 'shore\n' }]
  const edit = { sessionUpdate: 'tool_call', toolCallId: 'edit', title: 'Edit', content }
  const steps = [
    ['think', 'First ', 'things first.'],
    ['ask', { name: 'mcp__guild__taskStart', title: 'Start' }],
    ['tool', 'taskStart', { id: task.code }],
    ['ask', { kind: 'execute', title: 'Run the tests', rawInput: { command: 'npm test' } }],
    ['update', { ...edit, status: 'completed' }],
    ['tool', 'taskComplete', { id: task.code, note: 'Drawn.' }],
    ['leaveChildren'],
    ['say', 'It is ', 'drawn.'],
    ['cost', 0.013499999999999998],
  ]
  scripted.rewrite({ turns: [steps] })
  listen({ env: { GUILD_URL: guild.url, GUILD_TOKEN: agent.token, COPY: `Bearer ${agent.token}` } })

  const { id, permission } = await request()
  const exact = { kind: 'EXECUTE', targets: ['npm test'], directory: scripted.folder }
  expect(permission).toMatchObject(exact)
  await member.do('approvalGrant', { id })

  const run = await ended()
  expect(run).toMatchObject({ status: 'SUCCEEDED', cost: { amount: '0.0135', currency: 'USD' } })
  expect(scripted.answers()).toEqual(['allow_once', 'allow_once'])
  expect((await readTask(member, task)).status).toBe('COMPLETED')
  expect(textOf(run, 'PROMPT')).toContain(task.code)
  expect(textOf(run, 'THOUGHT')).toBe('First things first.')
  expect(textOf(run, 'TOOL_CALL')).toContain('npm test')
  expect(textOf(run, 'TOOL_RESULT')).toContain('COMPLETED')
  expect(textOf(run, 'DIFF')).toContain('-sea\n+shore')
  expect(textOf(run, 'MESSAGE')).toBe('It is drawn.')

  const [{ prompt }] = scripted.heard('session/prompt')
  expect(prompt[0].text).toMatch(/^# The Adventurers Guild/)
  expect(JSON.stringify(scripted.heard())).not.toContain(agent.token)
  const acts = await guild.sql('SELECT action FROM audit.actions WHERE run_id = $1', [run.id])
  expect(acts.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['taskStart', 'taskComplete']),
  )
  expect(scripted.pids().filter(isAlive)).toEqual([])
})

test('a wrong program or folder is named before anything is claimed', async () => {
  const { scripted, machine, cli, say, runs } = await scene(guild, { protocolVersion: 7 })
  await say('Hello')
  const { command, folder, home } = scripted
  const cases = [
    [['--acp', 'OpenCode', '--dir', folder], 'npm install -g opencode-ai'],
    [['--acp', 'opencod', '--dir', folder], 'not found'],
    [['--acp', 'echo Usage: agent', '--dir', folder], 'Usage: agent'],
    [['--acp', command, '--dir', folder], 'and the agent 7'],
    [['--acp', command, '--dir', join(home, 'nowhere')], 'There is no folder'],
    [['--acp', command, '--dir', join(home, 'script.json')], 'is a file'],
    [['--acp', command, '--dir', machine.env.GUILD_CONFIG_DIR], 'could read your tokens'],
    [['--acp', command], '--dir'],
    [['--acp', ' ', '--dir', folder], 'claude, codex'],
    [['--exec', 'cat', '--dir', folder], '--dir'],
  ] as const
  for (const [args, words] of cases) {
    const { code, stderr } = await cli.attempt(['listen', ...args], {
      env: { PATH: folder },
      cwd: homedir(),
    })
    expect([code > 0, stderr]).toEqual([true, expect.stringContaining(words)])
  }
  expect(await runs()).toEqual([])
})

test('a person who listens under their own profile is told to use an agent', async () => {
  const { member, scripted, machine } = await scene(guild, {})
  const cli = await machine.signIn(member)
  const { code, stderr } = await cli.attempt(['listen', '--acp', scripted.command], {
    cwd: scripted.folder,
  })
  expect([code, stderr]).toEqual([2, expect.stringContaining("an agent's profile")])
})
