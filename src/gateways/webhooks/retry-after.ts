import { SECOND } from '../../platform/clock.js'

/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
export function readRetryAfter(header: string | undefined, now: Date): number | undefined {
  if (!header) return undefined
  const wait = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now.getTime()
  return wait > 0 ? wait : undefined
}
