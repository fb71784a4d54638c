import { randomFillSync } from 'node:crypto'
import { v7 } from 'uuid'

const ID_BYTES = 16

/** Each call for random bytes costs far more than the bytes do, so they are drawn for many ids at once. */
const pool = new Uint8Array(256 * ID_BYTES)
let used = pool.length

let msecs = 0
let seq = 0

/** A UUIDv7. Of two that one process makes, the later sorts last, even if the clock has gone back. */
export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool)
    used = 0
  }
  const random = pool.subarray(used, used + ID_BYTES)
  used += ID_BYTES

  const now = Date.now()
  // The counter starts anywhere in its lower half, which leaves room for a millisecond's ids.
  seq = now > msecs ? new DataView(pool.buffer, random.byteOffset).getUint32(0) >>> 1 : seq + 1
  msecs = Math.max(msecs, now)
  return v7({ msecs, seq, random })
}
