import { AsyncLocalStorage } from 'node:async_hooks'
import { isAbsolute, resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'

/** What one run of the command is given, and where it leaves its exit code. `process` is one. */
export interface Invocation {
  env: Record<string, string | undefined>
  cwd(): string
  stdin: Readable & { isTTY?: boolean }
  stdout: Writable & { isTTY?: boolean; columns?: number }
  stderr: Writable & { isTTY?: boolean; columns?: number }
  on(signal: NodeJS.Signals, listener: () => void): unknown
  exitCode?: typeof process.exitCode
}

const storage = new AsyncLocalStorage<Invocation>()
let running = 0

/** The run that the caller is part of. Commands ask here, and not `process`. */
export function invocation(): Invocation {
  return storage.getStore() ?? process
}

/** Resolves a typed path. An absolute one must work even if the working folder has been deleted. */
export function fromWorkingFolder(path: string): string {
  return isAbsolute(path) ? path : resolve(invocation().cwd(), path)
}

/**
 * Makes `given` the invocation of all that `work` does. Tracking it slows every promise in the
 * process, so the process's own run is not tracked, and tracking stops when no other run is left.
 */
export async function within(given: Invocation, work: () => Promise<void>): Promise<void> {
  if (given === process) return work()
  running += 1
  try {
    await storage.run(given, work)
  } finally {
    running -= 1
    if (running === 0) storage.disable()
  }
}
