import { createSourceEventStream, type ExecutionArgs, type ExecutionResult, execute } from 'graphql'
import { isSharedStream } from '../guild/streams/outlet.js'
import { SocketOutlet, type Subscriber } from './socket-outlet.js'

/** An operation's arguments, with who asked for it. */
export type SocketArgs = ExecutionArgs & { subscriber: Subscriber }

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
    return { value: await execute({ ...this.#args, rootValue }) }
  }

  async return(): Promise<IteratorResult<ExecutionResult>> {
    await this.#items.return?.()
    return { done: true, value: undefined }
  }

  [Symbol.asyncIterator](): this {
    return this
  }
}

/** graphql-js's `subscribe`, which also gives an outlet to a stream that can share its results. */
export async function subscribeOverSocket(
  args: SocketArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const stream = await createSourceEventStream(args)
  if (!(Symbol.asyncIterator in stream)) return stream
  if (isSharedStream(stream)) stream.shareThrough(new SocketOutlet(args.subscriber, args))
  return new Results(stream, args)
}
