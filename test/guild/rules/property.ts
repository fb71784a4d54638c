import fc from 'fast-check'
import { pino } from 'pino'
import { afterAll, beforeAll } from 'vitest'
import { connectDatabase } from '../../../src/platform/database/client.js'
import { Prisma } from '../../../src/platform/database/models.js'
import { querySql } from '../../../src/platform/database/statements.js'
import { inTransaction } from '../../../src/platform/database/transaction.js'
import { createDatabase } from '../../support/database.js'

// A rule that is written as a predicate, a Prisma filter and a SQL condition must choose the same rows
// in each form. These tests store random rows, and compare what the forms choose.

const RUNS = { seed: 20_261_231, numRuns: 12, endOnFailure: true }

/** Milliseconds from the present. An expiry is most often wrong at the instant itself, or next to it. */
export const offset = fc.constantFrom(-60_000, -1, 0, 1, 60_000)

export const orNull = (arbitrary) => fc.oneof(fc.constant(null), arbitrary)

export const rowsOf = (fields, count = 24) =>
  fc.array(fc.record(fields), { minLength: count, maxLength: count })

export const idsOf = (rows) => rows.map(({ id }) => id).toSorted()

/** The ids of a table's rows that meet a SQL condition. */
export async function idsWhere(tx, table, condition) {
  return idsOf(await querySql(tx)`SELECT id FROM ${Prisma.raw(table)} WHERE ${condition}`)
}

class Undo extends Error {}

/**
 * Gives the enclosing file a database, and returns a function that checks a property on it. Each run
 * has a transaction of its own, which is rolled back. Its `now` is the one that SQL views go by.
 */
export function useProperties() {
  let created
  let database
  beforeAll(async () => {
    created = await createDatabase()
    const address = { url: created.url, directUrl: created.url, pooled: false }
    database = connectDatabase(address, pino({ enabled: false }))
  })
  afterAll(async () => {
    await database?.close()
    await created?.drop()
  })

  async function runAndUndo(check, drawn) {
    try {
      await inTransaction(database, async (tx) => {
        const [{ now }] = await querySql(tx)`SELECT date_trunc('milliseconds', now()) AS now`
        await check({ tx, now }, drawn)
        throw new Undo()
      })
    } catch (error) {
      if (!(error instanceof Undo)) throw error
    }
  }

  return function forAll(arbitraries, check) {
    const property = fc.asyncProperty(fc.record(arbitraries), (drawn) => runAndUndo(check, drawn))
    return fc.assert(property, RUNS)
  }
}
