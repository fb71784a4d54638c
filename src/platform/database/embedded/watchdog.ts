import { spawnWatchdog } from '../../watchdog.js'
import type { ServerUse } from './leave.js'

/**
 * Starts a process that ends this one's lease if it dies. Returns the function that stops the
 * watchdog. Without its watchdog the guild still works, and the next start adopts any orphan.
 */
export async function startWatchdog(use: ServerUse): Promise<() => void> {
  const watchdog = await spawnWatchdog({ name: 'watchdog-main', beside: import.meta.url })
  watchdog.stdin.write(JSON.stringify(use))
  return () => void watchdog.kill('SIGKILL')
}
