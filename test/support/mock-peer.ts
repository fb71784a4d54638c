import { onTestFinished } from 'vitest'
import { addForeignPeer } from './foreign-guild.js'

/** A foreign peer until the end of the test, whose answers to searches the test writes. */
export async function useMockPeer(guild, name?) {
  const foreign = await addForeignPeer(guild, name)
  let reply = '{"data":{"sharedListings":[]}}'
  const peer = {
    ...foreign,
    /** Each has its `response`, which a test can end while the peer hangs. */
    calls: [],
    says(body) {
      reply = typeof body === 'string' ? body : JSON.stringify(body)
    },
    lists: (sharedListings) => peer.says({ data: { sharedListings } }),
    hangs() {
      reply = null
    },
  }
  foreign.answer = (request, response) => {
    if (request.method === 'GET') return response.end(JSON.stringify(foreign.document()))
    peer.calls.push({ response })
    return reply && response.end(reply)
  }
  onTestFinished(async () => {
    peer.close()
    await (await guild.moderator()).attempt('peerRemove', { id: peer.id })
  })
  return peer
}
