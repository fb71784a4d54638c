import { resolve } from 'node:path'
import type { Database } from '../../src/platform/database/client.js'
import { startThrowawayDatabase } from '../../src/platform/database/embedded/start.js'
import type { Teardown } from '../../src/platform/teardown.js'
import { parentOf } from './cpu.js'
import type { Options } from './options.js'
import { type RunningServer, startProcess } from './processes.js'
import { openDatabase, readTalks, type Sizes, seed, sizesAt, type Talk } from './seed.js'

export const CONTENDERS = ['guild', 'peer', 'floor'] as const

export type Contender = (typeof CONTENDERS)[number]

/** Everything that a measurement needs, up and running. */
export interface Stage {
  options: Options
  sizes: Sizes
  servers: Record<Contender, RunningServer>
  guildDatabase: Database
  /** The copy that the peer and the floor use. */
  rivalsDatabase: Database
  postgres: { pid: number; version: string }
  talks: Talk[]
  tokens: string[]
}

async function describePostgres({ pool }: Database): Promise<Stage['postgres']> {
  const { rows } = await pool.query<{ backend: number; version: string; durable: boolean }>(`
    SELECT pg_backend_pid() AS backend, current_setting('server_version') AS version,
      current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on' AS durable`)
  const [{ backend, version, durable }] = rows
  if (!durable) throw new Error('PostgreSQL does not wait for the disk when it commits.')
  return { pid: parentOf(backend), version }
}

export function startGuild(
  teardown: Teardown,
  databaseUrl: string,
  nodeFlags: string[] = [],
): Promise<RunningServer> {
  return startProcess(teardown, [...nodeFlags, 'dist/cli/main.js', 'serve'], {
    DATABASE_URL: databaseUrl,
    PORT: '0',
    GUILD_RATE_LIMIT: '0',
  })
}

export async function setStage(options: Options, teardown: Teardown): Promise<Stage> {
  const embedded = await startThrowawayDatabase({ fsync: 'on' })
  teardown.add(() => embedded.release())

  const sizes = sizesAt(options.scale)
  console.error(`Seeding ${sizes.agents} agents, ${sizes.quests} quests and ${sizes.events} events`)
  const { guildUrl, rivalsUrl } = await seed(embedded.url, sizes)
  const guildDatabase = openDatabase(guildUrl)
  const rivalsDatabase = openDatabase(rivalsUrl)
  teardown.add(() => guildDatabase.close())
  teardown.add(() => rivalsDatabase.close())

  const profiling = options.profile
    ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`]
    : []
  const servers = {
    guild: await startGuild(teardown, guildUrl, profiling),
    peer: await startProcess(teardown, ['--import=tsx', 'test/bench/servers/peer.ts'], {
      DATABASE_URL: rivalsUrl,
      GRAPHILE_ENV: 'production',
    }),
    floor: await startProcess(teardown, ['--import=tsx', 'test/bench/servers/floor.ts'], {
      DATABASE_URL: rivalsUrl,
    }),
  }

  const talks = await readTalks(guildDatabase)
  const tokens = [...new Set(talks.map((talk) => talk.token))]
  const postgres = await describePostgres(guildDatabase)
  return { options, sizes, servers, guildDatabase, rivalsDatabase, postgres, talks, tokens }
}

/** Does now what would otherwise fall into somebody's round. */
export async function settle({ guildDatabase, rivalsDatabase }: Stage): Promise<void> {
  for (const { pool } of [guildDatabase, rivalsDatabase]) {
    await pool.query(
      'VACUUM (ANALYZE) messages, inbox_items, pending_events, wake_limits, rooms, idempotency_keys',
    )
  }
  await guildDatabase.pool.query('CHECKPOINT')
}
