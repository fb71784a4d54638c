import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { GUILD_COMMAND } from '../support/guild-process.js'
import { openClawGateway, scene } from './listening.js'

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
