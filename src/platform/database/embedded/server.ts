import { existsSync } from 'node:fs'
import { open, rename, rm, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { SetupError } from '../../errors.js'
import { LOOPBACK } from '../../free-port.js'
import { binary } from './binaries.js'
import { type DataFolder, readIfPresent } from './data-folder.js'
import { choosePort } from './port.js'
import { failureLine, type ProgramResult, runProgram } from './programs.js'

/** PostgreSQL settings by name. They pass through a shell, so values are single plain words. */
export type ServerSettings = Record<string, string | number>

export interface Server {
  folder: DataFolder
  binaries: string
  settings: ServerSettings
}

/** A failure that passes by itself, as while a killed server's last processes are leaving. */
export class NotReadyError extends SetupError {}

const PASSING_FAILURE = /still in use|already exists|could not create any TCP\/IP sockets/

function pidFile({ folder }: Server): string {
  return join(folder.cluster, 'postmaster.pid')
}

function pgCtl({ folder, binaries }: Server, args: string[]): Promise<ProgramResult> {
  const common = ['--pgdata', folder.cluster, '--wait', '--timeout=240', '--silent']
  return runProgram(binary(binaries, 'pg_ctl'), [...args, ...common], folder.account)
}

async function isServing(server: Server, pid: number): Promise<boolean> {
  if (process.platform !== 'linux') return (await pgCtl(server, ['status'])).ok

  // pg_ctl would mistake a zombie, or any process that was given the same number, for the server.
  const { cluster, account } = server.folder
  return (await runProgram('test', [`/proc/${pid}/cwd`, '-ef', cluster], account)).ok
}

/** The port of the folder's server, if one is running. */
export async function runningPort(server: Server): Promise<number | undefined> {
  const [pid, , , port] = (await readIfPresent(pidFile(server)))?.split('\n') ?? []
  if (!pid || !(await isServing(server, Number(pid)))) return undefined
  if (!port) throw new NotReadyError(`The database in ${server.folder.path} is still starting.`)
  return Number(port)
}

/** Starts a server that outlives this process. Call it only when `runningPort` found none. */
export async function startServer(server: Server): Promise<number> {
  const { folder } = server
  // Removing the file is safe, because shared memory keeps a new server out while any process of
  // the old one is alive.
  await rm(pidFile(server), { force: true })

  const port = await choosePort(folder)
  const settings = {
    fsync: 'on',
    timezone: 'UTC',
    ...server.settings,
    listen_addresses: LOOPBACK,
    port,
    unix_socket_directories: '',
  }
  const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`)
  await startLog(folder)
  const started = await pgCtl(server, ['start', '--log', folder.logFile, '-o', options.join(' ')])
  if (started.ok) return port

  const logged = failureLine((await readIfPresent(folder.logFile)) || started.output)
  // On a full disk, PostgreSQL cannot even log why it has failed.
  const reason = (await isFull(folder)) ? `its disk is full. ${logged}` : logged
  const Failure = PASSING_FAILURE.test(reason) ? NotReadyError : SetupError
  throw new Failure(`The database in ${folder.path} did not start: ${reason}`)
}

/** Whether there is no room for one file of PostgreSQL's write-ahead log. */
async function isFull({ path }: DataFolder): Promise<boolean> {
  const { bavail, bsize } = await statfs(path)
  return bavail * bsize < 16 * 1024 * 1024
}

/** Keeps the log of the run before, which may say why it ended, and none older. */
async function startLog({ logFile, account }: DataFolder): Promise<void> {
  if (existsSync(logFile)) await rename(logFile, `${logFile}.1`)
  if (!account) return
  // The folder is root's, so PostgreSQL's account could not create the file.
  const log = await open(logFile, 'wx', 0o600)
  await log.chown(account.uid, account.gid).finally(() => log.close())
}

export async function stopServer(server: Server): Promise<void> {
  const stopped = await pgCtl(server, ['stop', '--mode=fast'])
  if (stopped.ok || (await runningPort(server)) === undefined) return
  const reason = failureLine(stopped.output)
  throw new SetupError(`The database in ${server.folder.path} did not stop: ${reason}`)
}
