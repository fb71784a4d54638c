import { randomBytes } from 'node:crypto'
import { chown, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { SetupError } from '../../errors.js'
import { binary } from './binaries.js'
import type { DataFolder } from './data-folder.js'
import { failureLine, runProgram } from './programs.js'

export const SUPERUSER = 'guild'

const STAGING_PREFIX = '.initdb-'

/** Under ctype C, PostgreSQL sees no letters outside ASCII. Only Linux is sure to have C.UTF-8. */
function localeFlags(): string[] {
  if (process.platform === 'darwin') return ['--locale=C', '--lc-ctype=en_US.UTF-8']
  if (process.platform === 'win32') return ['--locale=C', '--lc-ctype=en-US']
  return ['--locale=C.UTF-8']
}

async function removeInterruptedAttempts(folder: DataFolder): Promise<void> {
  const attempts = (await readdir(folder.path)).filter((name) => name.startsWith(STAGING_PREFIX))
  for (const name of attempts) {
    // The retries outlast an initdb that is still writing there.
    await rm(join(folder.path, name), { recursive: true, force: true, maxRetries: 10 })
  }
}

/** Builds the cluster aside and then moves it into place, so that half of one is never found. */
export async function createCluster(folder: DataFolder, binaries: string): Promise<void> {
  await removeInterruptedAttempts(folder)
  const staging = await mkdtemp(join(folder.path, STAGING_PREFIX))
  const stagedCluster = join(staging, 'postgres')
  const stagedPassword = join(staging, 'password')

  try {
    const password = randomBytes(24).toString('hex')
    await rm(folder.passwordFile, { force: true })
    await writeFile(folder.passwordFile, password, { mode: 0o600, flush: true })
    await writeFile(stagedPassword, password, { mode: 0o600 })
    if (folder.account) {
      await chown(stagedPassword, folder.account.uid, folder.account.gid)
      await chown(staging, folder.account.uid, folder.account.gid)
    }

    const flags = [
      `--pgdata=${stagedCluster}`,
      `--username=${SUPERUSER}`,
      `--pwfile=${stagedPassword}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      ...localeFlags(),
    ]
    const { ok, output } = await runProgram(binary(binaries, 'initdb'), flags, folder.account)
    if (!ok) {
      throw new SetupError(`Could not create a database in ${folder.path}: ${failureLine(output)}`)
    }
    await rename(stagedCluster, folder.cluster)
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}
