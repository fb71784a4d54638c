import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { SECOND } from '../clock.js'
import type { Logger } from '../logger.js'
import { type Prisma, PrismaClient } from './generated/client.js'

/** Runs statements, inside a transaction or outside one. */
export type Sql = Prisma.TransactionClient

export interface DatabaseAddress {
  url: string
  /** For whatever needs a session of its own: listening, the job queue and migrations. */
  directUrl: string
  /** Whether `url` may give each transaction another session, so that nothing can be left in one. */
  pooled: boolean
}

export interface Database extends DatabaseAddress {
  prisma: PrismaClient
  pool: pg.Pool
  close(): Promise<void>
}

const POOL_SIZE = 10
export const LONGEST_WAIT = 30 * SECOND

/**
 * Prisma's adapter writes times without an offset, so any other zone would shift them. PgBouncer
 * refuses the zone as a start-up option, but carries what a client has set from session to session.
 */
async function setUtc(client: pg.ClientBase): Promise<void> {
  // The pool does not listen for errors yet. The statement fails with this one anyway.
  client.on('error', () => {})
  await client.query(`SET timezone = 'UTC'`)
}

export function makePool(url: string, max: number, logger: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max,
    connectionTimeoutMillis: LONGEST_WAIT,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: setUtc,
  })
  // An unheard 'error' would end the process. The pool drops the connection and opens another.
  // Only the message is logged, since the pool hangs the whole connection, with its keys, on the error.
  const report = ({ message }: Error): void =>
    logger.warn({ reason: message }, 'lost a database connection')
  pool.on('error', report)
  pool.on('connect', (client) => client.on('error', report))
  return pool
}

export function connectDatabase(
  { url, directUrl, pooled }: DatabaseAddress,
  logger: Logger,
): Database {
  const pool = makePool(url, POOL_SIZE, logger)
  const adapter = new PrismaPg(pool, {
    disposeExternalPool: true,
    // Hand-written statements begin with /* their name */ and are prepared once a connection.
    // Prisma's own vary with the length of their lists, so they stay unnamed.
    statementNameGenerator({ sql }) {
      logger.debug({ sql }, 'statement')
      if (pooled) return ''
      return /^\s*\/\* (\w+) \*\//.exec(sql)?.[1] ?? ''
    },
  })
  // Prisma gathers simultaneous reads into transactions of its own, which by default give up after 2 s.
  const transactionOptions = { maxWait: LONGEST_WAIT, timeout: LONGEST_WAIT }
  const prisma = new PrismaClient({ adapter, transactionOptions })
  return { url, directUrl, pooled, prisma, pool, close: () => prisma.$disconnect() }
}
