import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { packageFile } from '../../src/platform/package-files.js'
import { CALLERS, type Done } from './load.js'
import type { Stage } from './stage.js'

const run = promisify(execFile)

export async function hasPgbench(): Promise<boolean> {
  try {
    await run('pgbench', ['--version'])
    return true
  } catch {
    return false
  }
}

/** Calls the peer's SQL function directly, in one prepared statement for each message. */
export async function runPgbench(
  { rivalsDatabase, talks }: Stage,
  seconds: number,
): Promise<Required<Done>> {
  const { stdout } = await run('pgbench', [
    '--no-vacuum',
    '--protocol=prepared',
    `--client=${CALLERS}`,
    `--time=${seconds}`,
    `--define=talks=${talks.length}`,
    `--file=${packageFile('test/bench/sql/floor-write.pgbench')}`,
    rivalsDatabase.url,
  ])
  const operations = Number(/actually processed: (\d+)/.exec(stdout)?.[1])
  const perSecond = Number(/tps = ([\d.]+)/.exec(stdout)?.[1])
  if (!operations || !perSecond) throw new Error(`pgbench reported no rate: ${stdout}`)
  return { operations, latencies: [], seconds: operations / perSecond }
}
