import type { Client as Socket } from 'graphql-ws'
import { endpointOf } from './endpoint.js'
import { Refused } from './errors.js'
import { post, type Target } from './http.js'
import type { Operation } from './operation.js'
import { makeSocket, stream } from './socket.js'

export interface ClientOptions extends Omit<Target, 'endpoint'> {
  url: string
}

/** What every mutation must select. */
export interface Payload {
  userErrors: { code: string; message: string }[]
}

/** One caller's way to a guild: queries and mutations over HTTP, subscriptions over graphql-ws. */
export class GuildClient {
  readonly #target: Target
  #socket: Socket | undefined

  constructor({ url, ...options }: ClientOptions) {
    this.#target = { endpoint: endpointOf(url), ...options }
  }

  get endpoint(): string {
    return this.#target.endpoint
  }

  async query<Result, Variables>(
    { text }: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Result> {
    return (await post(this.#target, text, variables)) as Result
  }

  /** Returns the payload of a mutation that was done, and throws `Refused` for one that was not. */
  async mutate<Result extends Payload, Variables>(
    mutation: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Result> {
    const payload = await this.query(mutation, variables)
    const [refusal] = payload.userErrors
    if (refusal) throw new Refused(refusal.code, refusal.message)
    return payload
  }

  subscribe<Result, Variables extends Record<string, unknown>>(
    { text }: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
  ): AsyncIterable<Result> {
    this.#socket ??= makeSocket(this.#target)
    return stream(this.#socket, this.endpoint, { query: text, variables }) as AsyncIterable<Result>
  }

  /** Closes the socket, which ends its subscriptions. */
  async close(): Promise<void> {
    // Disposing of a socket that failed to connect rejects with that failure again.
    await Promise.allSettled([this.#socket?.dispose()])
    this.#socket = undefined
  }
}
