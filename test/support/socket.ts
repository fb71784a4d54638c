import { createClient } from 'graphql-ws'
import { WebSocket } from 'ws'

/** A subscription whose results are awaited one by one. */
class Stream {
  #iterator

  constructor(iterator) {
    this.#iterator = iterator
  }

  /** The next raw result: `{ done }`, or `{ value: { data, errors } }`. Rejects if it was refused. */
  result() {
    return this.#iterator.next()
  }

  /** The next item. */
  async next() {
    const { done, value } = await this.result()
    if (done) throw new Error('The stream ended')
    if (value.errors) throw new Error(JSON.stringify(value.errors))
    return Object.values(value.data)[0]
  }

  async take(count) {
    const items = []
    while (items.length < count) items.push(await this.next())
    return items
  }

  /** The items up to and including the first that matches. */
  async until(matches) {
    const items = [await this.next()]
    while (!matches(items.at(-1))) items.push(await this.next())
    return items
  }

  async stop() {
    await this.#iterator.return()
  }
}

/** One graphql-ws connection that does not reconnect. */
export class Socket {
  #client
  /** Resolves with `{ code, reason }` when either side closes it. */
  closed

  constructor(url, token, headers = {}) {
    class WithHeaders extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers })
      }
    }
    this.#client = createClient({
      url: `${url.replace(/^http/, 'ws')}/graphql`,
      webSocketImpl: WithHeaders,
      connectionParams: token ? { authorization: `Bearer ${token}` } : {},
      lazy: false,
      retryAttempts: 0,
      onNonLazyError() {},
    })
    this.closed = new Promise((resolve) => {
      this.#client.on('closed', ({ code, reason }) => resolve({ code, reason }))
    })
  }

  /** One query or mutation, answered in the shape that HTTP would give. */
  async request(query, variables = {}) {
    try {
      return (await this.#client.iterate({ query, variables }).next()).value
    } catch (errors) {
      if (!Array.isArray(errors)) throw errors
      return { errors }
    }
  }

  /**
   * Starts a subscription. The protocol does not acknowledge one, so pass `after` wherever the test
   * needs to know its starting point.
   */
  subscribe(query, variables = {}) {
    return new Stream(this.#client.iterate({ query, variables }))
  }

  async close() {
    // Disposing of a client whose connection was refused rejects with that refusal again.
    await Promise.allSettled([this.#client.dispose()])
  }
}
