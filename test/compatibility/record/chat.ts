import { awaitText, teamOnFeishu } from '../../support/feishu/team.js'
import type { TestGuild } from '../../support/guild.js'
import { say, until } from '../../support/talk.js'
import type { Notes } from '../fixture/notes.js'

const NO_BRIDGE = { GUILD_FEISHU_APP_ID: '', GUILD_FEISHU_APP_SECRET: '' }

export function hasRows(guild: TestGuild, from: string): Promise<boolean> {
  return until(async () => (await guild.sql(`SELECT FROM ${from} LIMIT 1`)).length > 0)
}

/** A guild whose bridge has been at work, and has stopped with a message and a mention still owed. */
export async function guildThatOwesAChat(
  settings: Record<string, string>,
): Promise<{ guild: TestGuild; chat: Notes['chat'] }> {
  const { guild, feishu, leader, agents, party, ada, group } = await teamOnFeishu()
  const [orion, vega] = agents
  const bot = feishu.app('Orion')
  group.members.add(bot)
  const { code } = await leader.do('chatLinkCodeCreate', { agentId: orion.id, wakePath: 'MENTION' })
  await group.say(ada, `/teamroom link ${code} `, bot)
  await hasRows(guild, `chat_identities WHERE wake_path = 'MENTION'`)
  await group.say(ada, '早上好 👋')
  await say(vega, party, 'The north shore is drawn')
  await awaitText(group, 'north shore')
  await hasRows(guild, 'chat_receipts')

  feishu.isDown = true
  await say(vega, party, 'The south shore is next')
  await hasRows(guild, 'chat_lanes WHERE failures > 0')
  await guild.stop()
  await guild.start({ ...NO_BRIDGE, ...settings })
  await say(leader, party, `${orion.handle} please check the tides`)
  const owed = ['south shore', 'check the tides']
  return { guild, chat: { appId: feishu.bridge.id, chatId: group.id, owed } }
}
