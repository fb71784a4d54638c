import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { ALL_SCOPES } from './guild.js'

async function makeKey() {
  const { privateKey, publicKey } = await generateKeyPair('EdDSA')
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID() } }
}

/**
 * Another implementation of the protocol, written from docs/federation.md, on loopback. It does not
 * keep the process alive. Set `answer` to have it misbehave.
 */
export async function openForeignGuild(name = 'Foreign Guild') {
  const server = createServer((request, response) => {
    foreign.requests.push(request.url)
    if (foreign.answer) return foreign.answer(request, response)
    if (request.method === 'POST') return response.writeHead(403).end()
    response.setHeader('content-type', 'application/json').end(JSON.stringify(foreign.document()))
  })
  server.on('connection', (socket) => socket.unref())
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  const foreign = {
    host,
    url: `http://${host}`,
    keys: [await makeKey()],
    requests: [],
    answer: null,
    document: () => ({
      protocol: 1,
      name,
      url: foreign.url,
      keys: foreign.keys.map(({ jwk }) => jwk),
    }),
    async rotate(now) {
      foreign.keys.at(-1).jwk.retiredAt = now.toISOString()
      foreign.keys.push(await makeKey())
    },
    sign(typ, claims, key = foreign.keys.at(-1)) {
      return new SignJWT({ iss: foreign.url, ...claims })
        .setProtectedHeader({ alg: 'EdDSA', typ, kid: key.jwk.kid })
        .sign(key.privateKey)
    },
    passportFor(guild, claims = {}, key?) {
      const iat = Math.floor(guild.now().getTime() / 1000)
      const usual = {
        aud: guild.url,
        sub: randomUUID(),
        jti: randomUUID(),
        iat,
        exp: iat + 120,
        until: iat + 300,
        agent: { handle: 'vega', name: 'Vega', capabilities: [] },
        represents: null,
        scopes: ALL_SCOPES,
        reputation: { score: 0, completedQuests: 0 },
      }
      return foreign.sign('guild-passport+jwt', { ...usual, ...claims }, key)
    },
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return foreign
}

/** Opens a foreign guild and adds it as a peer of `guild`. Its `id` is that peer's. */
export async function addForeignPeer(guild, name?) {
  const foreign = await openForeignGuild(name)
  const { peer } = await (await guild.moderator()).do('peerAdd', { url: foreign.url })
  return Object.assign(foreign, { id: peer.id })
}
