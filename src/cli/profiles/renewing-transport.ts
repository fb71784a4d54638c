import { ClientError } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'
import type { CredentialRotateMutation } from '../../client/generated/types.js'
import { networkTransport } from '../../client/network.js'
import type { Request, Transport } from '../../client/transport.js'
import { HOUR } from '../../platform/clock.js'
import type { SavedToken } from './saved-token.js'

/** A rotation that the user asks for ends the saved token too, and would lock the profile out. */
function successorIn({ query }: Request, answer: unknown): string | null | undefined {
  if (query !== mutations.credentialRotate.text) return undefined
  return (answer as CredentialRotateMutation['credentialRotate']).token
}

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
          const answer = await networkTransport(endpoint, token).request(request, signal)
          const successor = successorIn(request, answer)
          if (successor) await saved.replace(token, successor)
          return answer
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
