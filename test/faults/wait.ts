import { vi } from 'vitest'
import { MINUTE } from '../../src/platform/clock.js'

/** Only ends a run that hangs. No result depends on how long anything takes. */
export const LONGEST_STEP = 5 * MINUTE

/** For a state of another process, which gives no signal that could be awaited. */
export async function waitFor(what: string, holds: () => boolean | Promise<boolean>) {
  try {
    await vi.waitUntil(holds, { timeout: LONGEST_STEP, interval: 100 })
  } catch (cause) {
    throw new Error(`Gave up waiting for ${what}.`, { cause })
  }
}
