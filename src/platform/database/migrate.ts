import { runMigrations, Logger as WorkerLogger } from 'graphile-worker'
import pRetry from 'p-retry'
import type pg from 'pg'
import { reasonOf, SetupError } from '../errors.js'
import { packageFile } from '../package-files.js'
import { connect, errorCode } from './connect.js'
import {
  type AppliedMigration,
  ensureHistory,
  type Migration,
  readHistory,
  readMigrations,
  recordMigration,
} from './migration-history.js'

export const MIGRATIONS_FOLDER = packageFile('prisma/migrations')

/** The lock that Prisma's CLI takes, so the two exclude each other. */
const MIGRATION_LOCK = 72_707_369

const NEEDS_PRIVILEGES = 'Its user needs CREATE on the database and on the schema public.'
const NEEDS_OWN_DATABASE = 'The guild needs a database of its own.'

/** What to do about a failure, by SQLSTATE. */
const ADVICE: Record<string, string> = {
  '42501': NEEDS_PRIVILEGES,
  '3F000': NEEDS_PRIVILEGES,
  '42P07': NEEDS_OWN_DATABASE,
  '42710': NEEDS_OWN_DATABASE,
  '25006': 'DATABASE_URL must name a server that takes writes.',
}

/** How the queue's migrations fail when another server runs them at the same moment. */
const LOST_RACE = new Set(['40P01', '40001', '23505', '42P01', '42P06', '42P07', '42710'])

function checkHistory(history: AppliedMigration[], migrations: Migration[]): void {
  for (const { name, checksum, finished } of history) {
    const migration = migrations.find((candidate) => candidate.name === name)
    if (!migration) {
      throw new SetupError(
        `The database is from a newer version of the guild: it has migration ${name}. Upgrade.`,
      )
    }
    if (!finished) {
      throw new SetupError(`Migration ${name} was left unfinished. See "prisma migrate resolve".`)
    }
    if (migration.checksum !== checksum) {
      throw new SetupError(`Migration ${name} has changed since it was applied. Restore its file.`)
    }
  }
}

/**
 * Applies the first missing migration, and says whether there was one. The lock and all that it
 * guards are in one transaction, since a pooler may give the next one another session.
 */
async function applyNext(client: pg.Client, migrations: Migration[]): Promise<boolean> {
  await client.query('BEGIN ISOLATION LEVEL READ COMMITTED')
  await client.query('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0')
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK])

  await ensureHistory(client)
  const history = await readHistory(client)
  checkHistory(history, migrations)

  const applied = new Set(history.map(({ name }) => name))
  const next = migrations.find(({ name }) => !applied.has(name))
  if (next) {
    await client.query(next.sql)
    await recordMigration(client, next)
  }
  await client.query('COMMIT')
  return next !== undefined
}

async function migrateGuild(url: string, migrations: Migration[]): Promise<void> {
  const client = await connect(url)
  try {
    let mayHaveMore = true
    while (mayHaveMore) mayHaveMore = await applyNext(client, migrations)
  } finally {
    // This also rolls back a migration that failed.
    await client.end()
  }
}

/**
 * This runs outside the migration lock. Holding it would take a second connection, and servers that
 * wait for the lock could use up all of a pooler's.
 */
function migrateJobQueue(url: string): Promise<void> {
  const logger = new WorkerLogger(() => () => {})
  return pRetry(
    () => runMigrations({ connectionString: url, noPreparedStatements: true, logger }),
    {
      retries: 5,
      minTimeout: 100,
      randomize: true,
      shouldRetry: ({ error }) => LOST_RACE.has(errorCode(error) ?? ''),
    },
  )
}

/** Brings a database up to date. Any number of servers may do so at once. */
export async function migrate(url: string, folder = MIGRATIONS_FOLDER): Promise<void> {
  try {
    await migrateGuild(url, await readMigrations(folder))
    await migrateJobQueue(url)
  } catch (error) {
    const advice = ADVICE[errorCode(error) ?? '']
    if (!advice) throw error
    throw new SetupError(`Cannot migrate the database: ${reasonOf(error)}. ${advice}`)
  }
}
