import pg from 'pg'
import { SECOND } from '../clock.js'
import type { Logger } from '../logger.js'
import { type Prisma, PrismaClient } from './generated/client.js'
import { LOCK_TIMEOUT, LockWaits } from './lock-waits.js'
import { type BeforeSend, LONGEST_STATEMENT } from './open-transaction.js'
import { prismaAdapter } from './prisma-adapter.js'
import { StatementPool } from './statement-pool.js'
import { routeStatements } from './statements.js'

/** Runs statements, inside a transaction or outside one. */
export type Sql = Prisma.TransactionClient

export interface DatabaseAddress {
  url: string
  /** The URL for whatever needs a session of its own: listening, the job queue and migrations. */
  directUrl: string
  /** Whether `url` may give each transaction another session, so that nothing can be left in one. */
  pooled: boolean
}

export interface Database extends DatabaseAddress {
  prisma: PrismaClient
  pool: StatementPool
  lockWaits: LockWaits
  close(): Promise<void>
}

/** Search terms are only ever matched. Those of a Chinese text are three times as large as the text. */
const searchTerms = { searchTerms: true } as const
const NEVER_READ = {
  actor: searchTerms,
  lesson: searchTerms,
  message: searchTerms,
  quest: searchTerms,
}

const POOL_SIZE = 10
export const LONGEST_WAIT = 30 * SECOND
/** A working database answers within this time, if only to say that the statement has timed out. */
const LONGEST_SILENCE = 40 * SECOND

/**
 * Prisma's adapter writes times without an offset, so any other zone would shift them. PgBouncer
 * refuses the zone as a start-up option, but carries what a client has set from session to session.
 */
const SET_UTC = `SET timezone = 'UTC'`

/**
 * Turns table scans off, because a statement that is prepared while its table is small would go on
 * scanning the table as it grows. JIT compilation is turned off too, since a scan that cannot be
 * avoided then looks costly enough to trigger it.
 */
const PREFER_INDEXES = 'SET enable_seqscan = off; SET jit = off'

/**
 * Without these limits, PostgreSQL would keep running a statement whose connection was dropped,
 * alongside its retries.
 */
const LIMIT_STATEMENTS = `SET statement_timeout = ${LONGEST_STATEMENT}; SET lock_timeout = ${LOCK_TIMEOUT}`

/** What every pool is given. `settings` are the SET statements for each new connection. */
function poolConfig(settings: string[]): pg.PoolConfig {
  async function setUp(client: pg.ClientBase): Promise<void> {
    // The pool does not listen for errors yet, and an unheard one would end the process. The
    // statement below fails with the same error anyway.
    client.on('error', () => {})
    await client.query([SET_UTC, ...settings].join('; '))
  }
  return {
    connectionTimeoutMillis: LONGEST_WAIT,
    // Without keep-alive probes, a statement would wait for ever on a host that has vanished, and
    // so would everything that waits for that statement.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: setUp,
  }
}

/** An unheard 'error' would end the process. The pool drops the connection and opens another. */
function reportLostConnections(pool: pg.Pool, logger: Logger): void {
  // Only the message is logged, since the pool hangs the whole connection, with its keys, on the error.
  const report = ({ message }: Error): void =>
    logger.warn({ reason: message }, 'lost a database connection')
  pool.on('error', report)
  pool.on('connect', (client) => client.on('error', report))
}

export function makePool(config: pg.PoolConfig, logger: Logger): pg.Pool {
  const pool = new pg.Pool({ ...config, ...poolConfig([]) })
  reportLostConnections(pool, logger)
  return pool
}

/** With `patient`, a statement may take, and wait, as long as it needs. */
export function connectDatabase(
  { url, directUrl, pooled }: DatabaseAddress,
  logger: Logger,
  { patient = false } = {},
): Database {
  const beforeSend: BeforeSend = (statement) => {
    logger.debug({ sql: statement.text }, 'statement')
    return pooled ? { ...statement, name: undefined } : statement
  }

  const sessionSettings = patient ? [PREFER_INDEXES] : [PREFER_INDEXES, LIMIT_STATEMENTS]
  const config = {
    ...poolConfig(pooled ? [] : sessionSettings),
    connectionString: url,
    max: POOL_SIZE,
    // A frozen database keeps its connections open. A trip that times out drops its connection.
    query_timeout: patient ? undefined : LONGEST_SILENCE,
  }
  const lockWaits = new LockWaits()
  const pool = new StatementPool(config, { beforeSend, lockWaits, pooled, patient })
  reportLostConnections(pool, logger)

  // Prisma gathers simultaneous reads into transactions of its own, which by default give up after 2 s.
  const transactionOptions = { maxWait: LONGEST_WAIT, timeout: LONGEST_WAIT }
  const adapter = prismaAdapter(pool)
  const prisma = new PrismaClient({ adapter, transactionOptions, omit: NEVER_READ }) as PrismaClient
  routeStatements(prisma, (statement) => pool.query(statement))

  async function close(): Promise<void> {
    await prisma.$disconnect()
    await pool.end()
  }
  return { url, directUrl, pooled, prisma, pool, lockWaits, close }
}
