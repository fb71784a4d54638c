import { ClientError } from '../../client/errors.js'
import { networkTransport } from '../../client/network.js'
import type { Transport } from '../../client/transport.js'
import { HOUR } from '../../platform/clock.js'
import type { SavedToken } from './saved-token.js'

/** A transport that carries on when its token is renewed, by this process or by another. */
export function renewingTransport(endpoint: string, saved: SavedToken): Transport {
  // A stream asks for no token while it lasts. Whatever fails here fails the next request too.
  const hourly = setInterval(() => void saved.current().catch(() => {}), HOUR).unref()

  async function wasReplaced(token: string, error: unknown): Promise<boolean> {
    if (!(error instanceof ClientError && error.code === 'UNAUTHENTICATED')) return false
    return (await saved.current()) !== token
  }

  return {
    endpoint,
    async request(request, signal) {
      for (;;) {
        const token = await saved.current()
        try {
          return await networkTransport(endpoint, token).request(request, signal)
        } catch (error) {
          if (!(await wasReplaced(token, error))) throw error
        }
      }
    },
    async *subscribe(request, signal) {
      const token = await saved.current()
      const network = networkTransport(endpoint, token)
      try {
        yield* network.subscribe(request, signal)
      } catch (error) {
        if (!(await wasReplaced(token, error))) throw error
        // The client takes this for a passing failure, and resumes from its cursor.
        throw new ClientError('UNREACHABLE', 'The token was renewed.')
      } finally {
        await network.close()
      }
    },
    async close() {
      clearInterval(hourly)
      await saved.settled()
    },
  }
}
