import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { createConnection } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import {
  type EmbeddedDatabase,
  type EmbeddedOptions,
  startEmbeddedDatabase,
} from '../../src/platform/database/embedded/start.js'
import { packageFile } from '../../src/platform/package-files.js'

/** For `expect.poll`, where another process gives no signal that could be awaited. */
export const EVENTUALLY = { timeout: 60_000, interval: 50 }

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'guild test '))
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }))
  return folder
}

/** Starts the embedded database in this process, until the end of the test at the latest. */
export async function startHere(
  folder: string,
  options?: EmbeddedOptions,
): Promise<EmbeddedDatabase> {
  const database = await startEmbeddedDatabase(folder, options)
  onTestFinished(() => database.release())
  return database
}

export interface Holder {
  url: string
  /** Signals the holder's whole process group, as a terminal does. */
  signal(signal: NodeJS.Signals): void
  /** Signals the group, waits for the holder to end, and returns what else it printed. */
  end(signal: NodeJS.Signals): Promise<string | undefined>
}

/** Starts the embedded database in another process. Without a folder it is a throwaway one. */
export async function startElsewhere(...folder: [string] | []): Promise<Holder> {
  const script = packageFile('test/support/database-holder.js')
  const child = spawn(process.execPath, [script, ...folder], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const nextLine = async (): Promise<string | undefined> => (await lines.next()).value

  function signal(name: NodeJS.Signals): void {
    const isRunning = child.exitCode === null && child.signalCode === null
    if (child.pid && isRunning) process.kill(-child.pid, name)
  }
  async function end(name: NodeJS.Signals): Promise<string | undefined> {
    signal(name)
    await exited
    return nextLine()
  }
  onTestFinished(async () => {
    await end('SIGKILL')
  })

  const url = await nextLine()
  if (!url) throw new Error('The holder ended before its database was up.')
  return { url, signal, end }
}

export async function postmasterPid(folder: string): Promise<number> {
  return Number.parseInt(await readFile(join(folder, 'postgres', 'postmaster.pid'), 'utf8'))
}

export async function isListening(url: string): Promise<boolean> {
  const { hostname, port } = new URL(url)
  const socket = createConnection(Number(port), hostname)
  try {
    await once(socket, 'connect')
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}
