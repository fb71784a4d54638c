import type pg from 'pg'
import { Turns } from '../turns.js'

export const MOST_BYTES_READ = 32 * 1024 * 1024

const LARGE_BYTES = 2 * 1024 * 1024
const LARGE_AT_ONCE = 2

export class ResultTooLarge extends Error {
  override name = 'ResultTooLarge'
  readonly code = 'RESULT_TOO_LARGE'
}

/**
 * The driver gathers a result whole, so its memory can be bounded only at the socket. Few large results
 * are read at a time, and one that is too large costs its connection.
 */
export class LargeResults {
  readonly #turns = new Turns(LARGE_AT_ONCE)

  /**
   * Waits for `result`, which must be that of the trip which has just been sent on this connection.
   */
  async read<T>({ connection: { stream } }: pg.PoolClient, result: Promise<T>): Promise<T> {
    let bytes = 0
    let isOver = false
    const readOn = async (): Promise<void> => {
      if (isOver) return
      stream.resume()
      await Promise.allSettled([result])
    }
    const count = ({ length }: Buffer): void => {
      const wasLarge = bytes > LARGE_BYTES
      bytes += length
      if (bytes > MOST_BYTES_READ) stream.destroy()
      if (wasLarge || bytes <= LARGE_BYTES) return
      stream.pause()
      void this.#turns.take('', readOn)
    }

    stream.on('data', count)
    try {
      return await result
    } catch (error) {
      throw bytes > MOST_BYTES_READ ? new ResultTooLarge('The result is too large.') : error
    } finally {
      isOver = true
      stream.off('data', count).resume()
    }
  }
}
