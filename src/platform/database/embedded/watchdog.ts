import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { ServerUse } from './leave.js'
import { NEUTRAL_FOLDER } from './programs.js'

function nodeArguments(): string[] {
  const extension = extname(import.meta.url)
  const main = fileURLToPath(new URL(`watchdog-main${extension}`, import.meta.url))
  if (extension === '.js') return [main]

  // Tests and scripts run this from its TypeScript source.
  const tsx = createRequire(import.meta.url).resolve('tsx')
  return ['--import', pathToFileURL(tsx).href, main]
}

/**
 * Starts a process that ends this one's lease if it dies. Returns the function that stops the
 * watchdog.
 */
export async function startWatchdog(use: ServerUse): Promise<() => void> {
  const watchdog = spawn(process.execPath, nodeArguments(), {
    cwd: NEUTRAL_FOLDER,
    // It is detached on Windows too, where any other child is killed with its parent. It gets no
    // console there.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  await once(watchdog, 'spawn')
  watchdog.unref()
  // Without its watchdog the guild still works, and the next start adopts any orphan.
  watchdog.stdin.on('error', () => {})
  watchdog.stdin.write(JSON.stringify(use))
  return () => void watchdog.kill('SIGKILL')
}
