import { afterAll, beforeAll } from 'vitest'
import { TestGuild } from './guild.js'
import { Visitor } from './visitor.js'

/** Has `guild` trust `other`, and returns the peer's id. */
export async function addPeer(guild, other) {
  const { peer } = await (await guild.moderator()).do('peerAdd', { url: other.url })
  return peer.id
}

/** Two guilds on two databases that trust each other. They share a clock: advance either. */
export function usePeers(env = {}) {
  const time = { offset: 0 }
  const home = new TestGuild({ GUILD_NAME: 'Home', ...env }, time)
  const away = new TestGuild({ GUILD_NAME: 'Away', ...env }, time)
  beforeAll(async () => {
    await Promise.all([home.start(), away.start()])
    await Promise.all([addPeer(home, away), addPeer(away, home)])
  })
  afterAll(() => Promise.all([home.close(), away.close()]))
  return { home, away }
}

export async function passportFor(agent, host, args = {}) {
  return (await agent.do('passportIssue', { peerId: host.url, ...args })).passport
}

/** The agent as a guest of `host`. */
export async function visit(agent, host, args = {}) {
  const passport = await passportFor(agent, host, args)
  const presented = await host.anonymous.do('passportPresent', { passport })
  return new Visitor(host, presented.token, presented.agent)
}
