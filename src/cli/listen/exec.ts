import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { entryInWordsOf } from '../../client/entry-words.js'
import type { Wording } from '../../client/surface-words.js'
import { SECOND } from '../../platform/clock.js'
import type { Environment } from '../profiles/store.js'
import { printableJson } from '../terminal/text.js'
import type { EntryHandler } from './listener.js'

const GRACE = 5 * SECOND

/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32'

/** Signals the shell and every process that it started. */
function signalAll(child: ChildProcess, signal: NodeJS.Signals): void {
  if (!HAS_GROUPS || !child.pid) return void child.kill(signal)
  try {
    process.kill(-child.pid, signal)
  } catch {
    // The whole group has ended already.
  }
}

/** Runs a shell command for each item. Others wrote the item, so it only ever goes to standard input. */
export function commandHandler(command: string, env: Environment, wording: Wording): EntryHandler {
  return async (delivery, signal) => {
    const child = spawn(command, {
      shell: true,
      env,
      detached: HAS_GROUPS,
      stdio: ['pipe', 'inherit', 'inherit'],
    })
    // A command may well end without reading it.
    child.stdin.on('error', () => {}).end(`${printableJson(entryInWordsOf(wording, delivery))}\n`)

    let lastResort: NodeJS.Timeout | undefined
    function stop(): void {
      signalAll(child, 'SIGTERM')
      lastResort = setTimeout(() => signalAll(child, 'SIGKILL'), GRACE)
    }
    signal.addEventListener('abort', stop)
    try {
      const [code, killedBy] = await once(child, 'exit')
      // A command that was told to stop has not finished its work, even if it exits with 0.
      signal.throwIfAborted()
      if (code === 0) return
      throw new Error(
        killedBy ? `The command got ${killedBy}.` : `The command exited with ${code}.`,
      )
    } finally {
      signal.removeEventListener('abort', stop)
      clearTimeout(lastResort)
      if (signal.aborted) signalAll(child, 'SIGKILL')
    }
  }
}
