import { randomBytes } from 'node:crypto'
import type pg from 'pg'
import { inject } from 'vitest'
import { connect } from '../../src/platform/database/connect.js'

export interface TestDatabase {
  url: string
  drop: () => Promise<void>
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function queryOnce<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = await connect(url)
  try {
    return (await client.query<Row>(sql, values)).rows
  } finally {
    await client.end()
  }
}

function urlOf(database: string): string {
  const url = new URL(inject('templateUrl'))
  url.pathname = database
  return url.href
}

/** A new database on the run's server: migrated, or else empty. Its user is a superuser. */
export async function createDatabase({
  migrated = true,
  encoding = 'UTF8',
}: {
  migrated?: boolean
  encoding?: string
} = {}): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString('hex')}`
  const template = migrated ? new URL(inject('templateUrl')).pathname.slice(1) : 'template0'
  const maintenanceUrl = urlOf('postgres')

  // Copying the files takes half as long as the default, which passes every page through the log.
  await queryOnce(
    maintenanceUrl,
    `CREATE DATABASE ${name} TEMPLATE ${template} ENCODING '${encoding}' STRATEGY FILE_COPY`,
  )
  return {
    url: urlOf(name),
    async drop() {
      await queryOnce(maintenanceUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`)
    },
  }
}
