import { existsSync } from 'node:fs'
import { access, chmod, constants, mkdir, readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import envPaths from 'env-paths'
import { lock } from 'proper-lockfile'
import { SetupError } from '../../errors.js'
import { type Account, runProgram } from './programs.js'

export interface DataFolder {
  path: string
  /** PostgreSQL's own data directory. It appears only once initdb has finished. */
  cluster: string
  passwordFile: string
  portFile: string
  /**
   * It lies outside the cluster, since crash recovery opens every file there, and Windows locks
   * this one.
   */
  logFile: string
  account?: Account
}

const NOBODY: Account = { uid: 65_534, gid: 65_534 }

function isRoot(): boolean {
  return process.getuid?.() === 0
}

export function defaultDataPath(): string {
  // Root's home is usually closed to the account that PostgreSQL runs as.
  if (isRoot()) return '/var/lib/adventurers-guild'
  return envPaths('adventurers-guild', { suffix: '' }).data
}

/** PostgreSQL refuses to run as root, and as anyone but the owner of its data directory. */
async function unprivilegedAccount(cluster: string): Promise<Account> {
  if (existsSync(cluster)) {
    const { uid, gid } = await stat(cluster)
    return { uid, gid }
  }
  const user = await runProgram('id', ['-u', 'postgres'])
  const group = await runProgram('id', ['-g', 'postgres'])
  return user.ok && group.ok ? { uid: Number(user.output), gid: Number(group.output) } : NOBODY
}

async function letAccountEnter(account: Account, path: string): Promise<void> {
  // A folder that holds other things is not ours to open up.
  const isEmpty = (await readdir(path)).length === 0
  if (isEmpty) await chmod(path, 0o711)

  const entry = await runProgram('test', ['-x', path], account)
  if (entry.ok) return
  throw new SetupError(
    `PostgreSQL cannot run as root, and user ${account.uid} cannot enter ${path}. ` +
      `Set GUILD_DATA_DIR to a folder such as ${defaultDataPath()}.`,
  )
}

export function clusterIn(path: string): string {
  return join(path, 'postgres')
}

export async function openDataFolder(path: string): Promise<DataFolder> {
  await mkdir(path, { recursive: true })
  await access(path, constants.W_OK)

  const cluster = clusterIn(path)
  const account = isRoot() ? await unprivilegedAccount(cluster) : undefined
  if (account) await letAccountEnter(account, path)

  return {
    path,
    cluster,
    passwordFile: join(path, 'password'),
    portFile: join(path, 'port'),
    logFile: join(path, 'postgres.log'),
    account,
  }
}

export async function readIfPresent(file: string): Promise<string | undefined> {
  try {
    return (await readFile(file, 'utf8')).trim()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

/** Lets one process at a time create, start, join or stop the folder's server. */
export async function withFolderLock<T>(folder: DataFolder, work: () => Promise<T>): Promise<T> {
  let isHeld = true
  const unlock = await lock(folder.path, {
    lockfilePath: join(folder.path, 'lock'),
    // If a process is killed while it holds the lock, the next one waits this long.
    stale: 10_000,
    retries: { retries: 3000, factor: 1, minTimeout: 100 },
    // A suspended process loses the lock. PostgreSQL's own lock still rules out a second server.
    onCompromised: () => (isHeld = false),
  })
  try {
    return await work()
  } finally {
    if (isHeld) await unlock()
  }
}
