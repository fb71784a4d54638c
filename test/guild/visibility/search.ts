import { addForeignPeer } from '../../support/foreign-guild.js'

/** A shared agent, and the arguments with which a peer asks for all that is shared. */
export async function plantSearch(guild, { leader }) {
  await leader.do('agentUpdate', { input: { shared: true } })
  const peer = await addForeignPeer(guild)
  const iat = Math.floor(guild.now().getTime() / 1000)
  const claims = { aud: guild.url, iat, exp: iat + 60, search: {} }
  return [{ request: await peer.sign('guild-search+jwt', claims) }]
}
