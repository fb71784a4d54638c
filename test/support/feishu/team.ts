import { onTestFinished } from 'vitest'
import { TestGuild } from '../guild.js'
import { questAtWork } from '../quests.js'
import { readRoom, takeInbox, until } from '../talk.js'
import { MockFeishu } from './mock.js'

/** Waits for the first message that a bot has sent to the chat with these words. */
export function awaitText(chat, words) {
  return until(() => chat.sent.find(({ text }) => text.includes(words)))
}

/** Links a person to a member, as they would: with a code in the bot's direct chat. */
export async function link(feishu, person, member) {
  const { code } = await member.do('chatLinkCodeCreate', {}, 'code')
  const chat = feishu.directChat(person)
  await chat.say(person, `/teamroom link ${code}`)
  await until(() => chat.sent.length > 0)
}

/** Puts a new bot into the team's group, as that of an agent which is woken by mention. */
export async function linkBot({ feishu, leader, group, ada, roomTexts }, agent, name) {
  const bot = feishu.app(name)
  group.members.add(bot)
  const terms = { agentId: agent.id, wakePath: 'MENTION' }
  const { code } = await leader.do('chatLinkCodeCreate', terms, 'code')
  await group.say(ada, `/teamroom link ${code} `, bot)
  await roomTexts()
  return bot
}

async function sponsoredAgent(sponsor, displayName) {
  const { code } = await sponsor.do('inviteCreate', { input: { kind: 'FREE_AGENT' } }, 'code')
  const input = { agent: { displayName }, inviteCode: code }
  const { token } = await sponsor.guild.anonymous.do('guildJoin', { input })
  return sponsor.guild.withToken(token)
}

/**
 * A real guild on a mock tenant. Its party is bound to a group, in which the leader is linked to Ada.
 * The agents in `withApps` send through apps of their own.
 */
export async function teamOnFeishu({ names = ['Orion', 'Vega'], withApps = [] } = {}) {
  const feishu = await new MockFeishu().start()
  const apps = Object.fromEntries(withApps.map((name) => [name, feishu.app(name)]))
  const env = feishu.env(apps)
  const guild = new TestGuild(env)
  onTestFinished(() => guild.close().finally(() => feishu.stop()))
  await guild.start()
  await feishu.connected()

  const leader = await guild.member()
  const agents = []
  for (const name of names) agents.push(await sponsoredAgent(leader, name))
  const party = await questAtWork(leader, agents)
  for (const agent of agents) await takeInbox(agent)
  const ada = feishu.person('Ada')
  const group = feishu.group(ada, ...Object.values(apps))
  await link(feishu, ada, leader)
  const { code } = await leader.do('chatBindCodeCreate', { partyId: party.partyId }, 'code')
  await group.say(ada, feishu.bridge, ` /teamroom bind ${code}`)
  await until(() => group.sent.length > 0)

  /** Once everything that was acknowledged has been handled. */
  async function roomTexts() {
    const waiting = () => guild.sql('SELECT FROM chat_arrivals WHERE handled_at IS NULL')
    await until(async () => (await waiting()).length === 0)
    const { messages } = await readRoom(
      leader,
      party.partyId,
      'messages(first: 200) { nodes { text } }',
    )
    return messages.nodes.map(({ text }) => text)
  }
  return { feishu, env, apps, guild, leader, agents, party, ada, group, roomTexts }
}
