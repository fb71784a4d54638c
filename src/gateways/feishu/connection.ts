import { setImmediate, setTimeout } from 'node:timers/promises'
import { EventDispatcher, type HttpInstance, WSClient } from '@larksuiteoapi/node-sdk'
import { backoffAfter } from '../../guild/integrations/chat/contract/backoff.js'
import { ChatFailure } from '../../guild/integrations/chat/contract/platform.js'
import { MINUTE, SECOND } from '../../platform/clock.js'
import { reasonOf } from '../../platform/errors.js'
import { InFlight } from '../../platform/in-flight.js'
import type { Logger } from '../../platform/logger.js'
import { type Endpoint, type FeishuApp, SILENT } from './app.js'
import { cannotOpen, tunnelTo } from './proxy.js'

/** A connection that has lasted this long was sound, and the backoff starts afresh. */
const SOUND_AFTER = MINUTE
export const HANDSHAKE_LIMIT = 10 * SECOND
const SECONDS_FOR_A_PONG = 20

/**
 * The handlers, by the type of event. When one resolves, Feishu is acknowledged with its result.
 */
export type EventHandlers = Record<string, (event: unknown) => Promise<unknown>>

/**
 * Keeps one long connection open. Each attempt has a client of its own, since the SDK waits two
 * minutes between its attempts, and gives up for good after most refusals.
 */
export class Connection {
  readonly #stopping = new AbortController()
  readonly #handling = new InFlight()
  readonly #running: Promise<void>
  #isDraining = false
  #hangUp?: (reason: string) => void

  constructor(
    private readonly app: FeishuApp,
    private readonly logger: Logger,
    /** It runs before each attempt to connect. If it fails, so does the attempt. */
    private readonly prepare: () => Promise<EventHandlers>,
  ) {
    this.#running = this.#keepConnected()
  }

  async stop(): Promise<void> {
    this.#isDraining = true
    await this.#handling.settled()
    // The SDK writes an acknowledgement just after its handler has returned.
    await setImmediate()
    this.#stopping.abort()
    this.#hangUp?.('The server is stopping.')
    this.app.abortCalls()
    await this.#running
  }

  async #keepConnected(): Promise<void> {
    const { signal } = this.#stopping
    let failures = 0
    while (!signal.aborted) {
      const began = Date.now()
      const ending = await this.#attempt().catch((error: unknown) => error)
      if (signal.aborted) return
      failures = Date.now() - began > SOUND_AFTER ? 1 : failures + 1
      const wait = backoffAfter(failures, ending instanceof ChatFailure ? ending.kind : 'setup')
      this.logger.warn(
        { appId: this.app.appId, reason: reasonOf(ending) },
        'not connected to Feishu; trying again',
      )
      // The wait is random, so that several servers do not all come back at once.
      await setTimeout(wait * (0.75 + Math.random() / 4), null, { signal }).catch(() => {})
    }
  }

  /** Resolves when the connection has ended or failed, with the reason. */
  async #attempt(): Promise<string> {
    const eventDispatcher = this.#dispatcherFor(await this.prepare())
    const endpoint = await this.app.endpoint()
    if (this.#stopping.signal.aborted) return 'The server is stopping.'

    const ended = new Promise<string>((resolve) => {
      this.#hangUp = resolve
    })
    const over = new AbortController()
    const client = this.#clientFor(endpoint, over.signal, this.#hangUp)
    try {
      await client.start({ eventDispatcher })
      return await ended
    } finally {
      client.close({ force: true })
      over.abort()
    }
  }

  #clientFor(endpoint: Endpoint, over: AbortSignal, end?: (reason: string) => void): WSClient {
    const { appId, origin } = this.app
    const { URL: url } = endpoint.data
    let isOpen = false
    return new WSClient({
      appId,
      domain: origin,
      // The SDK's only request is for the endpoint, which the app has fetched already. So it needs
      // no real secret.
      appSecret: 'unused',
      httpInstance: { request: async () => endpoint } as unknown as HttpInstance,
      agent: tunnelTo(url, over),
      handshakeTimeoutMs: HANDSHAKE_LIMIT,
      wsConfig: { pingTimeout: SECONDS_FOR_A_PONG },
      logger: {
        ...SILENT,
        // The SDK reports a failed handshake only to its logger.
        error: (parts: unknown) => {
          const said = [parts].flat().filter((part) => typeof part === 'string')
          if (isOpen) this.logger.warn({ reason: said.join(' ') }, 'a Feishu event was not taken')
          else end?.(cannotOpen(url, said.join(' ')))
        },
      },
      onReady: () => {
        isOpen = true
        this.logger.info({ appId }, 'connected to Feishu')
      },
      onReconnecting: () => end?.('The long connection was dropped.'),
      onError: (error) => end?.(error.message),
    })
  }

  #dispatcherFor(handlers: EventHandlers): EventDispatcher {
    const tracked = Object.entries(handlers).map(([type, handle]) => [
      type,
      async (event: unknown) => {
        if (this.#isDraining) throw new Error('The server is stopping.')
        return this.#handling.track(handle(event))
      },
    ])
    return new EventDispatcher({ logger: SILENT }).register(Object.fromEntries(tracked))
  }
}
