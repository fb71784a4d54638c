import { createHash } from 'node:crypto'
import type { Socket } from 'node:net'
import { type DocumentNode, type ExecutionArgs, Kind, visit } from 'graphql'
import { MessageType } from 'graphql-ws'
import type { WebSocket } from 'ws'
import type { Context } from '../guild/kernel/graphql/context.js'
import { withoutViewer } from '../guild/kernel/graphql/without-viewer.js'
import type { ResultSink } from '../guild/kernel/streams/shared-stream.js'
import { withinBudget } from './answer-size.js'
import { hasRoomFor } from './backpressure.js'
import { asBytes, textFrame } from './frames.js'

/** The variables that can shape a result. The stream's own arguments only choose its items. */
function variablesBelowRoot(document: DocumentNode): Set<string> {
  const rootArguments = document.definitions
    .flatMap((each) =>
      each.kind === Kind.OPERATION_DEFINITION ? each.selectionSet.selections : [],
    )
    .flatMap((each) => (each.kind === Kind.FIELD ? (each.arguments ?? []) : []))
  const skipped = new Set(rootArguments)
  const names = new Set<string>()
  visit(document, {
    VariableDefinition: () => false,
    Argument: (node) => (skipped.has(node) ? false : undefined),
    Variable: (node) => void names.add(node.name.value),
  })
  return names
}

function keyOf(query: string, { document, operationName, variableValues }: ExecutionArgs): string {
  // The variables go into an object, where JSON tells one that is missing from one that is null.
  const variables = Object.fromEntries(
    [...variablesBelowRoot(document)].map((name) => [name, variableValues?.[name]]),
  )
  const identity = JSON.stringify([query, operationName, variables])
  return createHash('sha256').update(identity).digest('base64')
}

export interface Subscriber {
  socket: WebSocket
  /** The connection beneath the socket. */
  wire: Socket
  /** The client's name for the subscription. */
  id: string
  query: string
}

/**
 * Sends graphql-ws's `next` messages for one subscription, with one write for all of a batch. It can
 * write beneath ws because ws, without compression, holds no frame back that these could overtake.
 */
export class SocketSink implements ResultSink {
  readonly key: string
  readonly #socket: WebSocket
  readonly #wire: Socket
  readonly #opening: string
  readonly #args: ExecutionArgs

  constructor({ socket, wire, id, query }: Subscriber, args: ExecutionArgs) {
    this.key = keyOf(query, args)
    this.#socket = socket
    this.#wire = wire
    this.#opening = asBytes(`{"id":${JSON.stringify(id)},"type":"${MessageType.Next}","payload":`)
    this.#args = args
  }

  async render(item: object): Promise<string | null> {
    const { guild } = this.#args.contextValue as Context
    const result = await withoutViewer(guild, (contextValue) =>
      withinBudget({ ...this.#args, contextValue, rootValue: item }),
    )
    // Errors are left to each subscriber's own execution, which reports and counts them.
    if (!result || result.errors) return null
    return asBytes(`${JSON.stringify({ data: result.data })}}`)
  }

  send(results: readonly string[]): boolean {
    let frames = ''
    for (const result of results) frames += textFrame(this.#opening + result)
    if (!hasRoomFor(this.#socket, frames.length)) return false
    this.#wire.write(frames, 'latin1')
    return true
  }
}
