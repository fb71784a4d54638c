import { expect, test } from 'vitest'
import { teamOnFeishu } from '../../support/feishu/team.js'
import { runGuild } from '../../support/guild-command.js'
import { say, until } from '../../support/talk.js'

async function doctor(env) {
  const { code, stdout, stderr } = await runGuild(['feishu', 'doctor'], env)
  const faults = stdout.split('\n').filter((line) => line.startsWith('fault'))
  return { code, faults, output: stdout + stderr }
}

const saying = (...texts) => texts.map((text) => expect.stringMatching(text))

test('names settings that are missing', async () => {
  const off = await doctor({})
  expect([off.code, off.output]).toEqual([1, expect.stringContaining('The bridge is off')])
  const half = await doctor({ GUILD_FEISHU_APP_SECRET: 'hush' })
  expect([half.code, half.output]).toEqual([1, expect.stringContaining('APP_ID must be set')])
})

test('passes a sound set-up, and names each fault of a broken one', async () => {
  const team = await teamOnFeishu({ names: ['Lyra', 'Vega'], withApps: ['Lyra', 'Lira'] })
  const { feishu, guild, group, apps, agents, party } = team
  const env = { ...team.env, DATABASE_URL: guild.database.url }

  const sound = await doctor(env)
  expect(sound).toMatchObject({ code: 0, faults: [] })
  expect(sound.output).toContain('Cannot check that the event im.message.receive_v1')
  expect(sound.output).toContain('@lira is in no bound party')
  expect(feishu.bridge.events.opened).toBe(2)
  expect(feishu.bridge.events.sockets.size).toBe(1)

  const wrong = await doctor({ ...env, GUILD_FEISHU_APP_SECRET: 'mistyped' })
  expect(wrong).toMatchObject({ code: 1, faults: saying('credentials were refused') })

  feishu.bridge.scopes.delete('im:message.p2p_msg:readonly')
  feishu.spoil('endpoint', 'lose')
  apps.Lyra.scopes.add('im:chat:readonly')
  group.members.delete(apps.Lyra)
  group.members.delete(feishu.bridge)
  await say(agents[1], party, 'hello?')
  await until(async () => (await guild.sql('SELECT problem FROM chat_groups'))[0].problem)
  const broken = await doctor(env)
  expect(broken).toMatchObject({
    code: 1,
    faults: saying(
      'lacks the permission im:message.p2p_msg:readonly',
      'cannot be reached',
      'Sending last failed.*230002',
      "The bridge's bot is not in it",
      'The bot of @lyra is not in it',
    ),
  })

  apps.Lyra.hasBot = false
  const botless = await doctor(env)
  expect(botless.faults).toContainEqual(expect.stringMatching('@lyra.*bot is not enabled'))

  const output = [sound, wrong, broken, botless].map((run) => run.output).join()
  expect([...feishu.secrets, 'mistyped'].filter((secret) => output.includes(secret))).toEqual([])
})
