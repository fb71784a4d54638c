import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runsOf } from '../client/serving.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { GUILD_COMMAND } from '../support/guild-process.js'
import { addTask } from '../support/quests.js'
import { inboxOf, partyOf } from '../support/talk.js'
import { openClawGateway, scene } from './listening.js'
import { childrenIn, isAlive, LEAVES_CHILDREN } from './processes.js'

const guild = useGuild()

describe('--exec', () => {
  test('gives the item, the unread messages and the board on standard input only', async () => {
    const { sender, agent, cli, machine } = await scene(guild)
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

  test('the command answers as the profile that listens', async () => {
    const { sender, agent, machine, say } = await scene(guild)
    await say('Who is there?')
    const main = `"${process.execPath}" "${GUILD_COMMAND}"`
    const args = ['listen', '-p', agent.handle, '--exec', `${main} say ${sender.handle} It is I`]
    const env = { GUILD_URL: guild.url, GUILD_TOKEN: sender.token }
    await machine.as().start(args, { env }).printed('stderr', 'Handled')

    const { inbox } = await sender.query('{ inbox { nodes { message { text sender { id } } } } }')
    expect(inbox.nodes).toEqual([{ message: { text: 'It is I', sender: { id: agent.id } } }])
  })

  test('records a run with its output, without secrets, and leaves no child', async () => {
    const { agent, cli, say } = await scene(guild)
    await say('Hello')
    const main = `"${process.execPath}" "${GUILD_COMMAND}"`
    const command = `${main} say hall Here; echo "$GUILD_TOKEN $MODEL_KEY 好" >&2\n${LEAVES_CHILDREN}`
    const listener = cli.start(['listen', '--exec', command], {
      env: { MODEL_KEY: 'an-unusual-key' },
    })
    await listener.printed('stderr', 'Handled')
    expect(childrenIn(listener.output.stdout).map(isAlive)).toEqual([false, false, false])
    expect(listener.output.stderr).toContain('an-unusual-key 好')

    const [{ id, status, entries }] = await runsOf(agent)
    expect([status, entries[0].kind]).toEqual(['SUCCEEDED', 'PROMPT'])
    expect(entries.map(({ text }) => text).join('')).toContain('[redacted] [redacted] 好\nchild ')
    const acts = await guild.sql('SELECT action FROM audit.actions WHERE run_id = $1', [id])
    expect(acts).toContainEqual({ action: 'messageSend' })
  })

  test('does not call a task handled that the command left untouched', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    await addTask(person, party, { assigneeId: agents[0].id })
    const listener = (await cliFor(agents[0])).start(['listen', '--exec', 'true'])
    await listener.printed('stderr', 'The run left its task untouched.')
    expect(listener.output.stderr).not.toContain('Handled')
    expect(await inboxOf(agents[0])).toEqual([])
  })

  test.for([
    ['Credit balance is too low', 'QUOTA', 'Waiting.'],
    ['Not logged in. Please run /login', 'SIGN_IN', 'guild run retry'],
  ])('does not try again after "%s"', async ([words, cause, logged]) => {
    const { agent, cli, say } = await scene(guild)
    await say('Hello')
    const listener = cli.start(['listen', '--exec', `echo "${words}"; echo Bye >&2; exit 1`])
    await listener.printed('stderr', logged)
    const reason = `The command exited with 1. ${words}`
    expect(await runsOf(agent)).toMatchObject([{ cause, reason }])
  })

  test("does not take a sender's words for the command's own trouble", async () => {
    const { agent, cli, say } = await scene(guild)
    await say('Credit balance is too low')
    const command = 'grep -o "Credit balance is too low"; exit 1'
    await cli.start(['listen', '--exec', command]).printed('stderr', 'Failed at')
    expect((await runsOf(agent))[0]).toMatchObject({ cause: 'ERROR' })
  })

  test('a blank command is refused, since it would acknowledge everything', async () => {
    const { cli } = await scene(guild)
    expect(await cli.attempt(['listen', '--exec', ' '])).toMatchObject({ code: 2 })
  })
})

describe('--openclaw', () => {
  const env = { OPENCLAW_HOOKS_TOKEN: 'hook-secret' }

  test('stops at a wrong or missing token, and leaves the item', async () => {
    const { cli, say, left } = await scene(guild)
    const { url, calls } = await openClawGateway([[401, 'Unauthorized']])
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
