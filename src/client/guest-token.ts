import { z } from 'zod'
import type { GuildClient } from './client.js'
import { ClientError, ERROR_CODE } from './errors.js'
import { mutations } from './generated/operations.js'
import { type Peer, peerTransport, readAnswer } from './peer.js'

export interface GuestPass {
  token: string
  /** The scopes of the passport that the token was exchanged for. */
  scopes: string[]
}

/** Keeps guest tokens from one process to the next. A key names a peer, and whom the guest represents. */
export interface GuestTokenStore {
  get(key: string): Promise<GuestPass | undefined>
  set(key: string, pass: GuestPass): Promise<void>
}

export interface Visit {
  home: GuildClient
  peer: Peer
  onBehalfOf?: string
  store?: GuestTokenStore
}

const PRESENT = `mutation ($passport: String!) {
  passportPresent(passport: $passport) { token userErrors { code message } }
}`

const presented = z.union([
  z.object({ token: z.string().regex(/^[!-~]{1,8192}$/) }),
  z.object({
    userErrors: z.tuple(
      [z.object({ code: z.string().regex(ERROR_CODE), message: z.string() })],
      z.unknown(),
    ),
  }),
])

/**
 * Without this limit, a peer that refuses every token would use up the agent's rate limit at home.
 */
const MOST_PASSPORTS_A_MINUTE = 10
const MINUTE_MS = 60_000

export function keyOf({ peer, onBehalfOf }: Visit): string {
  return onBehalfOf ? `${peer.url} ${onBehalfOf}` : peer.url
}

/**
 * An agent's token at one peer. It is used until the peer refuses it, so renewal does not depend on
 * any clock being right.
 */
export class GuestToken {
  readonly #visit: Visit
  #pass: GuestPass | undefined
  #renewal: Promise<GuestPass> | undefined
  #issuedAt: number[] = []

  constructor(visit: Visit) {
    this.#visit = visit
  }

  async current(): Promise<GuestPass> {
    return this.#pass ?? this.after(undefined)
  }

  /** The token that replaces one that has ended. Concurrent callers all get the same new token. */
  async after(ended: GuestPass | undefined): Promise<GuestPass> {
    if (this.#pass && this.#pass !== ended) return this.#pass
    this.#pass = undefined
    this.#renewal ??= this.#renew(ended).finally(() => {
      this.#renewal = undefined
    })
    return this.#renewal
  }

  /**
   * Gets a new token if a passport would now carry more scopes, as after a waiver. Returns whether
   * it did.
   */
  async widen({ scopes: carried }: GuestPass): Promise<boolean> {
    const { passport, scopes } = await this.#issue()
    if (scopes.every((scope) => carried.includes(scope))) return false
    await this.#present(passport, scopes)
    return true
  }

  async #renew(ended: GuestPass | undefined): Promise<GuestPass> {
    const saved = await this.#visit.store?.get(keyOf(this.#visit))
    if (saved && saved.token !== ended?.token) {
      this.#pass = saved
      return saved
    }
    const { passport, scopes } = await this.#issue()
    return this.#present(passport, scopes)
  }

  async #issue(): Promise<{ passport: string; scopes: string[] }> {
    const { home, peer, onBehalfOf } = this.#visit
    const now = performance.now()
    this.#issuedAt = this.#issuedAt.filter((time) => time > now - MINUTE_MS)
    if (this.#issuedAt.length >= MOST_PASSPORTS_A_MINUTE) {
      throw new ClientError('RATE_LIMITED', `${peer.host} has taken too many passports just now.`)
    }
    this.#issuedAt.push(now)
    try {
      const asked = { peerId: peer.id, onBehalfOf }
      const { passport, scopes } = await home.mutate(mutations.passportIssue, asked, { retries: 0 })
      return { passport: passport ?? '', scopes: scopes ?? [] }
    } catch (error) {
      if (!(error instanceof ClientError)) throw error
      const message = `Your guild gave no passport for ${peer.host}: ${error.message}`
      throw new ClientError(error.code, message, error.retryAfterSeconds)
    }
  }

  async #present(passport: string, scopes: string[]): Promise<GuestPass> {
    const { home, peer, store } = this.#visit
    const request = { query: PRESENT, variables: { passport } }
    const payload = await peerTransport(peer).request(request, home.signal)
    const answer = readAnswer(presented, payload, peer)
    if ('userErrors' in answer) {
      const [{ code, message }] = answer.userErrors
      throw new ClientError(code, `${peer.host} refused the passport: ${message}`)
    }
    const pass = { token: answer.token, scopes }
    this.#pass = pass
    await store?.set(keyOf(this.#visit), pass)
    return pass
  }
}
