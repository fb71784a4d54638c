import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import type { Writable } from 'node:stream'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { NEUTRAL_FOLDER } from './spawning.js'

/** A module, by its name without an extension and the URL of another module in its folder. */
interface Script {
  name: string
  beside: string
}

function nodeArguments({ name, beside }: Script): string[] {
  const extension = extname(beside)
  const main = fileURLToPath(new URL(`${name}${extension}`, beside))
  if (extension === '.js') return [main]

  // Tests and scripts run this from its TypeScript source.
  const tsx = createRequire(import.meta.url).resolve('tsx')
  return ['--import', pathToFileURL(tsx).href, main]
}

/**
 * Starts a script that outlives this process and tidies up after it. The script's standard input
 * closes when this process dies, however that happens.
 */
export async function spawnWatchdog(
  script: Script,
  args: string[] = [],
): Promise<ChildProcessByStdio<Writable, null, null>> {
  const watchdog = spawn(process.execPath, [...nodeArguments(script), ...args], {
    cwd: NEUTRAL_FOLDER,
    // It is detached on Windows too, where any other child is killed with its parent. It gets no
    // console there.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  await once(watchdog, 'spawn')
  watchdog.unref()
  // The work goes on even if its watchdog has been killed.
  watchdog.stdin.on('error', () => {})
  return watchdog
}
