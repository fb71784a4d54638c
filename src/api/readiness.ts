import { setTimeout as delay } from 'node:timers/promises'
import type { RequestHandler } from 'express'
import type { Guild } from '../guild/kernel/guild.js'
import { SECOND } from '../platform/clock.js'
import { coalesce } from '../platform/coalesce.js'
import type { Sql } from '../platform/database/client.js'
import { errorCode } from '../platform/database/connect.js'
import { cannotWrite } from '../platform/database/failures.js'
import { runSql } from '../platform/database/statements.js'
import { inTransaction, sendAhead } from '../platform/database/transaction.js'
import { reasonOf } from '../platform/errors.js'

const READY_TIMEOUT = 5 * SECOND

/**
 * PostgreSQL's code for reaching `temp_file_limit`. That is the operator's setting, and says
 * nothing about the disk.
 */
const TEMPORARY_FILES_FORBIDDEN = '53400'

/**
 * A small write proves nothing, since it fits into a page that PostgreSQL has already. So this has a
 * megabyte spill into a temporary file, which needs new room and leaves nothing behind.
 */
async function tryToWrite(tx: Sql): Promise<void> {
  // It changes no row, but a database that is read-only refuses it.
  sendAhead(tx, runSql(tx)`DELETE FROM pending_events WHERE false`)
  sendAhead(tx, runSql(tx)`SET LOCAL work_mem = '64kB'`)
  await runSql(tx)`
    WITH filler AS MATERIALIZED (SELECT repeat('x', 1000) FROM generate_series(1, 1000))
    SELECT count(*) FROM filler`
}

/** A database that has fallen silent fails no statement, so the probe sets its own limit. */
async function failLater(): Promise<never> {
  await delay(READY_TIMEOUT, undefined, { ref: false })
  throw new Error('The database did not answer in time.')
}

/** Answers /readyz, and logs the cause whenever the answer changes. */
export function readinessRoute({ database, logger }: Guild): RequestHandler {
  // Anyone may ask, so those who ask together share one probe.
  const probe = coalesce(() =>
    inTransaction(database, tryToWrite).catch((error) => {
      if (errorCode(error) !== TEMPORARY_FILES_FORBIDDEN) throw error
    }),
  )
  let lastStatus = 'ok'

  return async (_request, response) => {
    let status = 'ok'
    try {
      await Promise.race([probe(), failLater()])
    } catch (error) {
      status = cannotWrite(error) ? 'the database cannot write' : 'the database cannot be reached'
      if (status !== lastStatus) logger.warn({ reason: reasonOf(error) }, `not ready: ${status}`)
    }
    if (status === 'ok' && lastStatus !== 'ok') logger.info('ready again')
    lastStatus = status
    response.status(status === 'ok' ? 200 : 503).json({ status })
  }
}
