// Every process that uses the server holds a lease: an idle connection with a telling name. The
// last to leave stops the server. Unlike a file, a connection cannot outlive a killed process.

import { randomUUID } from 'node:crypto'
import pRetry from 'p-retry'
import type pg from 'pg'
import { reasonOf, SetupError } from '../../errors.js'
import { LOOPBACK } from '../../free-port.js'
import { connect, errorCode } from '../connect.js'
import { SUPERUSER } from './create-cluster.js'
import { readIfPresent, withFolderLock } from './data-folder.js'
import { NotReadyError, runningPort, type Server, startServer, stopServer } from './server.js'

export interface Lease {
  url: string
  connection: pg.Client
}

const DATABASE = 'guild'
const LEASE_PREFIX = 'guild lease '
const WRONG_PASSWORD = '28P01'

export function newLeaseName(): string {
  return `${LEASE_PREFIX}${randomUUID()}`
}

async function connectAs(name: string, { folder }: Server, port: number): Promise<Lease> {
  const password = await readIfPresent(folder.passwordFile)
  if (!password)
    throw new SetupError(`The database's password file ${folder.passwordFile} is gone.`)

  const origin = `postgres://${SUPERUSER}:${encodeURIComponent(password)}@${LOOPBACK}:${port}`
  try {
    const connection = await connect(`${origin}/postgres`, { application_name: name })
    return { url: `${origin}/${DATABASE}`, connection }
  } catch (error) {
    if (errorCode(error) === WRONG_PASSWORD) {
      throw new SetupError(`The database refused the password in ${folder.passwordFile}.`)
    }
    const reason = reasonOf(error)
    throw new NotReadyError(`The database in ${folder.path} does not answer: ${reason}`)
  }
}

/** Waits out a server that is starting, recovering or stopping. */
function retryUntilReady<T>(attempt: () => Promise<T>): Promise<T> {
  return pRetry(attempt, {
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: 60_000,
    minTimeout: 50,
    maxTimeout: 1000,
    shouldRetry: ({ error }) => error instanceof NotReadyError,
  })
}

async function ensureDatabase(connection: pg.Client): Promise<void> {
  const found = await connection.query('SELECT FROM pg_database WHERE datname = $1', [DATABASE])
  if (found.rowCount === 0) await connection.query(`CREATE DATABASE ${DATABASE}`)
}

/** Joins the folder's server, after starting it if need be. */
export function takeLease(server: Server, name: string): Promise<Lease> {
  return withFolderLock(server.folder, async () => {
    const lease = await retryUntilReady(async () => {
      const port = (await runningPort(server)) ?? (await startServer(server))
      return connectAs(name, server, port)
    })
    try {
      await ensureDatabase(lease.connection)
    } catch (error) {
      await lease.connection.end()
      throw error
    }
    return lease
  })
}

/** Ends a lease and counts the rest. It waits for the end, or the next to leave might count it. */
async function dropLease(server: Server, port: number, name: string): Promise<number> {
  const { connection } = await connectAs('guild leaving', server, port)
  try {
    await connection.query(
      'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = $1',
      [name],
    )
    const others = await connection.query(
      'SELECT FROM pg_stat_activity WHERE starts_with(application_name, $1)',
      [LEASE_PREFIX],
    )
    return others.rows.length
  } catch (error) {
    throw new NotReadyError(`Lost the database in ${server.folder.path}.`, { cause: error })
  } finally {
    await connection.end()
  }
}

/** Ends a lease, which may be a dead process's, and stops the server if it was the last. */
export function endLease(server: Server, name: string): Promise<void> {
  return withFolderLock(server.folder, () =>
    retryUntilReady(async () => {
      const port = await runningPort(server)
      if (port === undefined) return
      const remaining = await dropLease(server, port, name)
      if (remaining === 0) await stopServer(server)
    }),
  )
}
