import { expect, test } from 'vitest'
import { GuildClient, serveRuns } from '../../../src/client/index.js'
import { useGuild } from '../../support/guild.js'
import { say, takeInbox, until } from '../../support/talk.js'

const guild = useGuild()

async function listeningAgent(handle) {
  const { member, agent } = await guild.memberWithAgent()
  await takeInbox(agent)
  const stop = new AbortController()
  const client = new GuildClient({ url: guild.url, token: agent.token })
  const serving = serveRuns(client, handle, { signal: stop.signal })
  const presence = async () =>
    (await member.query(`{ actor(id: "${agent.id}") { presence } }`)).actor.presence
  async function end() {
    stop.abort()
    await serving
  }
  async function afterOnline() {
    await until(async () => (await presence()) !== 'ONLINE')
    return presence()
  }
  await until(async () => (await presence()) === 'ONLINE')
  return { member, agent, presence, afterOnline, end }
}

test('an agent whose listener has gone is offline, and never idle, until its next request', async () => {
  const { agent, presence, afterOnline, end } = await listeningAgent(() => {})
  await end()
  expect(await afterOnline()).toBe('OFFLINE')
  await agent.query('{ viewer { id } }')
  expect(await presence()).toBe('IDLE')
})

test('a listener that stops waiting in order to work has not gone', async () => {
  let finish
  const work = new Promise((resolve) => {
    finish = resolve
  })
  const { member, agent, presence, afterOnline, end } = await listeningAgent(() => work)
  await say(member, agent, 'Take your time.')
  expect(await afterOnline()).toBe('IDLE')
  finish()
  await until(async () => (await presence()) === 'ONLINE')
  await end()
})
