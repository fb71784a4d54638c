import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql'
import type { Context } from '../guild/kernel/graphql/context.js'
import { isSharedStream } from '../guild/kernel/streams/shared-stream.js'
import { withinBudget } from './answer-size.js'
import { SocketSink, type Subscriber } from './socket-sink.js'

/** An operation's arguments, with who asked for it if that was over a socket. */
export type SubscriptionArgs = ExecutionArgs & { subscriber?: Subscriber }

/** Executes the operation for each item that a stream yields. */
class Results implements AsyncIterableIterator<ExecutionResult> {
  readonly #items: AsyncIterator<unknown, unknown>
  readonly #args: ExecutionArgs

  constructor(items: AsyncIterable<unknown>, args: ExecutionArgs) {
    this.#items = items[Symbol.asyncIterator]()
    this.#args = args
  }

  async next(): Promise<IteratorResult<ExecutionResult>> {
    const { done, value: rootValue } = await this.#items.next()
    if (done) return { done, value: undefined }
    return { value: await withinBudget({ ...this.#args, rootValue }) }
  }

  async return(): Promise<IteratorResult<ExecutionResult>> {
    await this.#items.return?.()
    return { done: true, value: undefined }
  }

  [Symbol.asyncIterator](): this {
    return this
  }
}

/** graphql-js's `subscribe`, which also bounds each item, and lets a socket's stream share its results. */
export async function subscribe(
  args: SubscriptionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const stream = await createSourceEventStream(args)
  if (!(Symbol.asyncIterator in stream)) return stream
  // A shared result is right for everyone but a guest, who sees less of the guild.
  const { forGuest } = args.contextValue as Context
  if (args.subscriber && !forGuest && isSharedStream(stream)) {
    stream.shareThrough(new SocketSink(args.subscriber, args))
  }
  return new Results(stream, args)
}
