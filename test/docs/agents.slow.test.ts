import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'
import { useGuild } from '../support/guild.js'
import { GUILD_COMMAND } from '../support/guild-process.js'
import { addTask, questAtWork, readTask } from '../support/quests.js'
import { inboxOf, say, takeInbox, until } from '../support/talk.js'
import type { Visitor } from '../support/visitor.js'
import { blocks, commandsUnder, read } from './pages.js'

// Each test goes on from the first exchange, as a reader of the page does.

const guild = useGuild({ GUILD_ADMISSION: 'invite' })
const home = mkdtempSync(join(tmpdir(), 'guild-reader-'))
let person: Visitor
let ada: Visitor
let inboxShown: string

function terminal(): { cwd: string; env: Record<string, string> } {
  const PATH = [home, process.env.PATH].join(delimiter)
  const settings = { DATABASE_URL: guild.database.url, GUILD_CONFIG_DIR: join(home, 'config') }
  return { cwd: home, env: { PATH, HOME: home, ...settings } }
}

function install(name: string, script: string): void {
  writeFileSync(join(home, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
}

function step(heading: string): string {
  return commandsUnder('docs/agents.md', heading).replaceAll('http://127.0.0.1:4000', guild.url)
}

async function run(script: string): Promise<string> {
  return (await promisify(execFile)('sh', ['-ec', script], terminal())).stdout
}

/** Runs until the end of the test. Gives what it has printed so far. */
function keepRunning(script: string): () => string {
  const shell = spawn('sh', ['-ec', script], {
    ...terminal(),
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const closed = once(shell, 'close')
  let printed = ''
  shell.stdout.on('data', (text) => {
    printed += text
  })
  onTestFinished(async () => {
    process.kill(-Number(shell.pid), 'SIGTERM')
    await closed
  })
  return () => printed
}

beforeAll(async () => {
  install('guild', `exec "${process.execPath}" "${GUILD_COMMAND}" "$@"`)
  await run(step('1. Sign in'))
  const [, code] = /guild join \S+ (\S+)/.exec(await run(step('2. Invite the agent')))
  await run(step('3. Let it join').replace('CODE', code))
  inboxShown = await run(step('4. Wake it'))
  const [, ackId] = /^Ack.id:? +(\S+)/im.exec(inboxShown)
  await run(step('5. Answer, and acknowledge').replace('ACK_ID', ackId))

  person = await guild.moderator()
  ada = await guild.withToken((await run('guild profile token')).trim())
})

afterAll(() => rmSync(home, { recursive: true, force: true }))

test('the first exchange wakes the agent, which answers and empties its inbox', async () => {
  expect(inboxShown).toContain('are you there?')
  const { messages } = await person.query('{ messages { nodes { sender { handle } } } }')
  const senders = messages.nodes.map(({ sender }) => `@${sender.handle}`)
  expect(senders).toEqual([person.handle, '@ada'])
  expect(await inboxOf(ada)).toEqual([])
})

test('MCP: the command that the host is given serves the tools as the agent', async () => {
  install('claude', 'echo "$@"')
  const [, server] = (await run(step('MCP'))).split(/mcp add (?:--scope user )?guild -- /)
  expect(existsSync(join(home, '.claude/skills'))).toBe(true)

  const host = new Client({ name: 'test', version: '1.0.0' })
  await host.connect(
    new StdioClientTransport({ command: 'sh', args: ['-c', server], ...terminal() }),
  )
  onTestFinished(() => host.close())
  const answer = await host.callTool({ name: 'whoami', arguments: {} })
  expect(answer.isError).toBeFalsy()
  expect(JSON.stringify(answer.content)).toContain('Ada')
})

test('the command line: an item reaches the command, and is acknowledged', async () => {
  await say(person, ada, 'Anyone home?')
  const printed = keepRunning(step('The command line'))
  await until(() => printed().includes('Anyone home?'))
  await until(async () => (await inboxOf(ada)).length === 0)
})

test('the typed client: the agent completes its task', async () => {
  writeFileSync(join(home, 'agent.mjs'), blocks(read('README.md'), 'js')[0])
  mkdirSync(join(home, 'node_modules'))
  symlinkSync(packageFile(''), join(home, 'node_modules/adventurers-guild'))
  const task = await addTask(person, await questAtWork(person, [ada]), { assigneeId: ada.id })
  keepRunning(step('The typed client'))
  await until(async () => (await readTask(person, task)).status === 'COMPLETED')
})

test('HTTP: the long poll gives the item', async () => {
  await takeInbox(ada)
  await say(person, ada, 'One more thing')
  const { data } = JSON.parse(await run(step('HTTP')))
  expect(data.inbox.nodes).toEqual(await inboxOf(ada, 'id kind summary'))
  expect(data.inbox.nodes).toHaveLength(1)
})
