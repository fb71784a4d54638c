import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Stay } from './leave.js'
import { NEUTRAL_FOLDER } from './programs.js'

function nodeArguments(): string[] {
  const extension = extname(import.meta.url)
  const main = fileURLToPath(new URL(`watchdog-main${extension}`, import.meta.url))
  if (extension === '.js') return [main]

  // Tests and scripts run this from its TypeScript source.
  const tsx = createRequire(import.meta.url).resolve('tsx')
  return ['--import', pathToFileURL(tsx).href, main]
}

/** Starts a process that leaves on this one's behalf if it dies. Returns how to dismiss it. */
export async function startWatchdog(stay: Stay): Promise<() => void> {
  const watchdog = spawn(process.execPath, nodeArguments(), {
    cwd: NEUTRAL_FOLDER,
    // On Windows too, where any other child is killed with its parent. It gets no console there.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  await once(watchdog, 'spawn')
  watchdog.unref()
  // Without its watchdog the guild still works, and the next start adopts any orphan.
  watchdog.stdin.on('error', () => {})
  watchdog.stdin.write(JSON.stringify(stay))
  return () => void watchdog.kill('SIGKILL')
}
