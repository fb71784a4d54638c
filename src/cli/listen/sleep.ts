import type { GuildClient } from '../../client/client.js'
import { queries } from '../../client/generated/operations.js'
import { type Clock, SECOND } from '../../platform/clock.js'

const TICK = SECOND

/** This is longer than a busy machine delays a timer. A false alarm costs only a new connection. */
const LEAST_JUMP = 10 * SECOND

/**
 * Calls back when the clock jumps, as it does when the machine wakes from sleep. Timers stand still
 * during sleep, so a request whose connection died would otherwise wait out the rest of its
 * timeout. It returns a function that stops the watching.
 */
export function onClockJump(clock: Clock, jumped: () => void): () => void {
  let last = clock().getTime()
  const timer = setInterval(() => {
    const now = clock().getTime()
    if (Math.abs(now - last) > LEAST_JUMP) jumped()
    last = now
  }, TICK)
  return () => clearInterval(timer)
}

/** This is more than the idle connections that fetch keeps when it makes one request at a time. */
const PROBES = 4
const PROBE_TIMEOUT = 3 * SECOND

/**
 * Gives up the requests in flight, which are then sent again, and the idle connections. fetch's pool
 * cannot be emptied, but it closes each connection whose request is given up.
 */
export async function dropDeadConnections(guild: GuildClient): Promise<void> {
  guild.dropRequests()
  const giveUp = new AbortController()
  const timer = setTimeout(() => giveUp.abort(), PROBE_TIMEOUT)
  const options = { retries: 0, signal: giveUp.signal }
  await Promise.allSettled(
    Array.from({ length: PROBES }, () => guild.query(queries.viewer, {}, options)),
  )
  clearTimeout(timer)
}
