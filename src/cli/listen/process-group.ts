import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { accessSync, closeSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { apartFromTerminal } from '../../platform/spawning.js'
import { spawnWatchdog } from '../../platform/watchdog.js'
import type { Environment } from '../profiles/store.js'
import { endProcesses, endTree } from './end-processes.js'
import { outputPipes } from './output-pipes.js'
import { markKilobytes, markVariable } from './process-table.js'

export interface GroupCommand {
  command: string
  args?: readonly string[]
  /** Whether `command` is a line for the shell. It then takes no `args`. */
  shell?: boolean
  cwd?: string
  env: Environment
}

export interface Exit {
  code: number | null
  signal: NodeJS.Signals | null
}

export interface ProcessGroup {
  /** A write to a program that has ended is ignored. */
  stdin: Writable
  stdout: Readable
  stderr: Readable
  /** Settles when the first process has exited. What it left behind is then ended too. */
  exited: Promise<Exit>
  /**
   * Ends every process, within about three seconds, and waits for that and for the last output. It
   * may be called again and again. Call it once the work is over, however that went.
   */
  end(): Promise<void>
}

/** How long output is still read after the processes have ended. */
const LAST_OUTPUT_MS = 1000

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** The shell that sets the mark would report a missing program only as an exit code. */
function assertInstalled({ command, cwd = '', env }: GroupCommand): void {
  const folders = command.includes('/') ? [''] : (env.PATH ?? '/usr/bin:/bin').split(delimiter)
  if (folders.some((folder) => isProgram(resolve(cwd, folder, command)))) return
  throw Object.assign(new Error(`There is no program called ${command}.`), { code: 'ENOENT' })
}

function spawnMarked(given: GroupCommand, mark: number, stdio: StdioOptions): ChildProcess {
  const { command, args = [], shell, cwd } = given
  const env = { ...given.env, [markVariable(mark)]: '1' }
  const options = { cwd, env, ...apartFromTerminal(process.platform), stdio }
  if (process.platform !== 'linux') return spawn(command, args, { ...options, shell })

  if (!shell) assertInstalled(given)
  const line = shell ? ['/bin/sh', '-c', command] : [command, ...args]
  const marking = `ulimit -S -m ${markKilobytes(mark)} 2>/dev/null; exec "$@"`
  return spawn('/bin/sh', ['-c', marking, 'sh', ...line], options)
}

type Started = Pick<ProcessGroup, 'stdin' | 'stdout' | 'stderr'> & { child: ChildProcess }

async function start(command: GroupCommand, mark: number): Promise<Started> {
  const needsPipes = command.shell && process.platform === 'linux'
  const pipes = needsPipes ? await outputPipes().catch(() => []) : []
  const [output, errors] = pipes
  try {
    const child = spawnMarked(command, mark, ['pipe', output?.writer, errors?.writer])
    await once(child, 'spawn')
    const stdout = (output?.reader ?? child.stdout) as Readable
    const stderr = (errors?.reader ?? child.stderr) as Readable
    return { child, stdin: child.stdin as Writable, stdout, stderr }
  } finally {
    for (const { writer } of pipes) closeSync(writer)
  }
}

function closing(stream: Readable): Promise<unknown> {
  return new Promise((resolve) => stream.once('close', resolve))
}

/**
 * Starts a program, none of whose processes outlives it, `end()`, or this process. It rejects with
 * the code ENOENT if the program is not installed.
 */
export async function startProcessGroup(command: GroupCommand): Promise<ProcessGroup> {
  const mark = randomInt(2 ** 40)
  // The watchdog starts first, so that there is no moment at which the program runs unwatched.
  const main = { name: 'group-watchdog-main', beside: import.meta.url }
  const watchdog = await spawnWatchdog(main, [String(mark)])
  const { child, stdin, stdout, stderr } = await start(command, mark).catch((error: unknown) => {
    watchdog.kill('SIGKILL')
    throw error
  })
  watchdog.stdin.write(String(child.pid))
  stdin.on('error', () => {})
  const closed = Promise.all([closing(stdout), closing(stderr)])

  async function endAll(): Promise<void> {
    await (process.platform === 'win32'
      ? endTree(child)
      : endProcesses({ mark, leader: child.pid }))
    watchdog.kill('SIGKILL')
    // A process of another user, which cannot be ended, may hold the pipes open.
    await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })])
    for (const stream of [stdin, stdout, stderr]) stream.destroy()
  }

  let ending: Promise<void> | undefined
  const end = (): Promise<void> => (ending ??= endAll())
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (code, signal) => resolve({ code, signal }))
  })
  void exited.then(end)
  return { stdin, stdout, stderr, exited, end }
}
