import type { IncomingMessage } from 'node:http'
import type { ExecutionResult } from 'graphql'
import { resultOf } from '../client/operation.js'
import type { Request, Transport } from '../client/transport.js'
import type { Session } from '../guild/kernel/caller.js'
import type { Guild } from '../guild/kernel/guild.js'
import type { CallerChecks } from './caller-checks.js'
import { asRequestError, formatError } from './errors.js'
import { executeOperation, type PreparedOperation } from './executor.js'
import { recordExecution } from './metrics/latency.js'
import { prepareOperationFor } from './prepare-operation.js'
import { subscribe } from './subscribe.js'

export interface Visitor {
  /** The visitor's token, in the form of an Authorization header. */
  authorization: string | undefined
  /** The request that reached the gateway, which decides admission and whose rate limit applies. */
  request: IncomingMessage
  /**
   * Set if the visitor has a socket. The socket then decides its presence, and its operations do
   * not count.
   */
  overSocket?: boolean
  /** Set if a visitor without a token may read what an observer may, where admission is open. */
  looksOn?: boolean
}

/** A visitor whom the guild itself may have identified, such as a linked member in a chat. */
export interface KnownVisitor extends Visitor {
  /** The session stands in for a token. Its credential is checked as usual. */
  session?: Session
  /** How many milliseconds its mutations wait for a lock, if not the usual time. */
  patience?: number
}

const ENDPOINT = 'The guild'

/** Runs a gateway's operations as its caller, through the same checks and limits as any other. */
export function inProcessTransport(
  callers: CallerChecks,
  guild: Guild,
  visitor: KnownVisitor,
): Transport {
  const { authorization, request, overSocket, looksOn, patience } = visitor

  async function admit(payload: Request): Promise<PreparedOperation> {
    const session = visitor.session ?? (await callers.identify(authorization, request))
    const contextValue = await callers.admit(session, request, overSocket ? 'socket' : 'http')
    const prepared = await prepareOperationFor(contextValue, payload)
    if (Array.isArray(prepared)) throw prepared[0]
    if (looksOn) contextValue.allowOnlooker()
    contextValue.patience = patience
    return prepared
  }

  async function run(args: PreparedOperation): Promise<ExecutionResult> {
    const result = await executeOperation(args)
    recordExecution('gateway', args)
    return result
  }

  function valueOf({ data, errors }: ExecutionResult, wholeData?: boolean): unknown {
    return resultOf(
      errors ? { errors: errors.map((error) => formatError(error, guild)) } : { data },
      ENDPOINT,
      wholeData,
    )
  }

  const failed = (error: unknown): ExecutionResult => ({ errors: [asRequestError(error)] })

  return {
    endpoint: ENDPOINT,

    async request(payload) {
      const result = await callers.operations.track(admit(payload).then(run).catch(failed))
      return valueOf(result, payload.wholeData)
    },

    async *subscribe(payload, signal) {
      const stream = await callers.operations.track(admit(payload).then(subscribe).catch(failed))
      if (!(Symbol.asyncIterator in stream)) return void valueOf(stream)
      const stop = (): void => void stream.return?.()
      signal.addEventListener('abort', stop)
      try {
        while (!signal.aborted) {
          const next = await stream
            .next()
            .catch((error) => ({ done: false, value: failed(error) }) as const)
          // A read that was under way when the server stopped has failed, and nobody waits for it.
          if (next.done || signal.aborted) return
          yield valueOf(next.value)
        }
      } finally {
        signal.removeEventListener('abort', stop)
        stop()
      }
    },

    async close() {},
  }
}
