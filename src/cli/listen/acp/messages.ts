import type { Readable, Writable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import type { AnyMessage, Stream } from '@agentclientprotocol/sdk'
import { RunFailure } from '../../../client/active-run.js'
import { utf8Lines } from '../../input/utf8-lines.js'

const MEGABYTE = 1024 * 1024

/** A message may hold a picture, or a whole file before and after an edit. */
const LONGEST_LINE = 32 * MEGABYTE
const MOST_UNREAD = 8 * MEGABYTE

/** Garbage is skipped without a pause, which would keep the listener from hearing of a stop. */
const LINES_BETWEEN_PAUSES = 100

export interface Sorting {
  /** Whether to pass a message on. If it throws, the stream fails. */
  isWanted: (message: AnyMessage) => boolean
  onGarbage: (line: string) => void
}

function messageIn(line: string): AnyMessage | undefined {
  if (!line.trimStart().startsWith('{')) return undefined
  try {
    const value = JSON.parse(line)
    return value.jsonrpc === '2.0' ? value : undefined
  } catch {
    return undefined
  }
}

async function* linesOf(stdout: Readable, onGarbage: Sorting['onGarbage']): AsyncGenerator<string> {
  try {
    const lines = utf8Lines(stdout, LONGEST_LINE, (line) => onGarbage(line.toString()))
    for await (const line of lines) yield line.toString()
  } catch (error) {
    // An error with a code is the pipe's, and the agent's exit says more than it does.
    if (error instanceof Error && 'code' in error) throw error
    throw new RunFailure(`The agent sent a line longer than ${LONGEST_LINE / MEGABYTE} MB.`)
  }
}

/**
 * The protocol's messages over an agent's standard streams. The SDK's `ndJsonStream` reads without
 * waiting for its consumer, so a flood would fill the memory, and it answers each line of garbage,
 * which blocks if the agent is not reading. Here a line is read only when it is wanted.
 */
export function messageStream(
  { stdin, stdout }: { stdin: Writable; stdout: Readable },
  { isWanted, onGarbage }: Sorting,
): Stream {
  const awaited = new Set<unknown>()

  async function* received(): AsyncGenerator<AnyMessage> {
    let skipped = 0
    for await (const line of linesOf(stdout, onGarbage)) {
      const message = messageIn(line)
      // The SDK would print the id of an answer to nothing on the terminal, escape codes and all.
      const isSound = message && ('method' in message || awaited.delete(message.id))
      if (isSound && isWanted(message)) {
        yield message
        continue
      }
      if (!isSound) onGarbage(line)
      skipped += 1
      if (skipped % LINES_BETWEEN_PAUSES === 0) await setImmediate()
    }
  }

  const messages = received()
  const readable = new ReadableStream<AnyMessage>({
    async pull(controller) {
      const { done, value } = await messages.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
  })

  // A write fails once the agent has exited, and its exit says more than that error does.
  stdin.on('error', () => {})
  const writable = new WritableStream<AnyMessage>({
    write(message) {
      if (stdin.writableLength > MOST_UNREAD)
        throw new RunFailure('The agent stopped reading its input.')
      if ('method' in message && 'id' in message) awaited.add(message.id)
      if (stdin.writable) stdin.write(`${JSON.stringify(message)}\n`)
    },
  })
  return { readable, writable }
}
