import { randomInt } from 'node:crypto'
import { mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { errorCode } from '../../src/platform/database/connect.js'
import { findBinaries } from '../../src/platform/database/embedded/binaries.js'
import { createCluster } from '../../src/platform/database/embedded/create-cluster.js'
import { openDataFolder } from '../../src/platform/database/embedded/data-folder.js'
import { newLeaseName, takeLease } from '../../src/platform/database/embedded/lease.js'
import { leave, type ServerUse } from '../../src/platform/database/embedded/leave.js'
import { startWatchdog } from '../../src/platform/database/embedded/watchdog.js'
import { postmasterPid } from '../support/embedded.js'

export interface Postgres {
  url: string
  /** `kill -9` of all its processes. It stays down until it is restarted. */
  kill(): Promise<void>
  restart(): Promise<void>
}

/** Each of PostgreSQL's processes leads a group of its own, so only their parent ties them together. */
async function childrenOf(parent: number): Promise<number[]> {
  const children: number[] = []
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '')
    if (status.includes(`\nPPid:\t${parent}\n`)) children.push(Number(pid))
  }
  return children
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch (error) {
    if (errorCode(error) !== 'ESRCH') throw error
  }
}

async function bringUp({ server, leaseName }: ServerUse): Promise<string> {
  const { url, connection } = await takeLease(server, leaseName)
  await connection.end()
  return url
}

/** A durable PostgreSQL that nothing restarts behind the test's back. It goes when the test ends. */
export async function startPostgres(parent = tmpdir()): Promise<Postgres> {
  const folder = await openDataFolder(await mkdtemp(join(parent, 'guild-faults-')))
  const binaries = await findBinaries(folder)
  await createCluster(folder, binaries)
  // Below the ports that the system hands out, so that nothing is given it during an outage.
  await writeFile(folder.portFile, String(randomInt(20_000, 30_000)))

  const server = { folder, binaries, settings: { max_connections: 200 } }
  const stay = { server, leaseName: newLeaseName(), throwaway: true }
  const dismissWatchdog = await startWatchdog(stay)
  onTestFinished(() => leave(stay).finally(dismissWatchdog))
  const url = await bringUp(stay)

  return {
    url,
    async kill() {
      const postmaster = await postmasterPid(folder.path)
      // Stopped first, so that it neither starts another process nor reaps one while they are listed.
      process.kill(postmaster, 'SIGSTOP')
      for (const pid of [...(await childrenOf(postmaster)), postmaster]) killIfAlive(pid)
    },
    async restart() {
      if ((await bringUp(stay)) !== url) throw new Error("PostgreSQL's port was taken meanwhile.")
    },
  }
}
