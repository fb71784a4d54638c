import { setTimeout as delay } from 'node:timers/promises'
import { SECOND } from '../../../platform/clock.js'

/** Waits for presence to be written, but not for a lock that holds the writing up. */
export function briefly(written: Promise<void>): Promise<void> {
  return Promise.race([written, delay(SECOND, undefined, { ref: false })])
}
