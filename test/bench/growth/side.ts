import { Agent } from 'node:http'
import { SECOND } from '../../../src/platform/clock.js'
import type { Database } from '../../../src/platform/database/client.js'
import { startThrowawayDatabase } from '../../../src/platform/database/embedded/start.js'
import type { Teardown } from '../../../src/platform/teardown.js'
import { ask, scattered } from '../load.js'
import { openDatabase, type Sizes, seedGuild } from '../seed.js'
import { startGuild } from '../stage.js'
import { untilSealed } from '../written-rows.js'
import type { Operation } from './operations.js'
import { readSamples } from './samples.js'

export interface Pages {
  touched: number
  /** Those of them that were not in PostgreSQL's buffers. */
  missed: number
}

/** A guild with a PostgreSQL of its own, so that the two sides share no buffers. */
export interface Side {
  /** Sends the operation for the next sample, and returns the milliseconds that it took. */
  time(operation: Operation): Promise<number>
  /** How many 8 KiB pages PostgreSQL has touched since the last call. */
  takePages(): Promise<Pages>
}

const SETTINGS = {
  fsync: 'on',
  shared_preload_libraries: 'pg_stat_statements',
  // These let the seed and its indexes bypass the WAL.
  wal_level: 'minimal',
  max_wal_senders: 0,
}

export async function seedSide(sizes: Sizes, teardown: Teardown): Promise<Database> {
  console.error(`Seeding ${sizes.agents} agents, ${sizes.quests} quests and ${sizes.events} events`)
  const start = performance.now()
  const embedded = await startThrowawayDatabase(SETTINGS)
  teardown.add(() => embedded.release())
  const database = openDatabase(await seedGuild(embedded.url, sizes, ['seed-history']))
  teardown.add(() => database.close())
  await database.pool.query('CREATE EXTENSION pg_stat_statements SCHEMA bench')
  await database.pool.query('CHECKPOINT')
  console.error(`  in ${Math.round((performance.now() - start) / SECOND)} s`)
  return database
}

export async function openSide(database: Database, teardown: Teardown): Promise<Side> {
  const nextSample = scattered(await readSamples(database))
  const { url } = await startGuild(teardown, database.url)
  const agent = new Agent({ keepAlive: true })
  teardown.add(() => agent.destroy())

  return {
    async time(operation) {
      const { query, by = 'publisher', expected = '"id"' } = operation
      const sample = nextSample()
      const variables = operation.variables?.(sample) ?? {}
      const start = performance.now()
      const data = await ask({ url, token: sample.tokens[by], query, variables }, agent)
      const took = performance.now() - start

      const answer = JSON.stringify(data)
      if (!answer.includes(expected)) throw new Error(`${query} lacks ${expected}: ${answer}`)
      // Otherwise the sealing would fall into the other side's request.
      if (query.startsWith('mutation')) await untilSealed(database)
      return took
    },
    async takePages() {
      const { rows } = await database.pool.query<Pages>(`
        SELECT coalesce(sum(shared_blks_hit + shared_blks_read), 0)::float AS touched,
          coalesce(sum(shared_blks_read), 0)::float AS missed
        FROM bench.pg_stat_statements`)
      await database.pool.query('SELECT bench.pg_stat_statements_reset()')
      return rows[0]
    },
  }
}
