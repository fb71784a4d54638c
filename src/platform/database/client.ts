import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { SECOND } from '../clock.js'
import type { Logger } from '../logger.js'
import { type Prisma, PrismaClient } from './generated/client.js'

/** Runs statements, inside a transaction or outside one. */
export type Sql = Prisma.TransactionClient

export interface Database {
  url: string
  prisma: PrismaClient
  close(): Promise<void>
}

const POOL_SIZE = 10
export const LONGEST_WAIT = 30 * SECOND

/** Prisma's adapter writes times without an offset, so any other zone would shift them. */
function inUtc(url: string): string {
  const parsed = new URL(url)
  const options = parsed.searchParams.get('options') ?? ''
  parsed.searchParams.set('options', `${options} -c timezone=UTC`.trim())
  return parsed.href
}

export function makePool(url: string, max: number, logger: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString: inUtc(url),
    max,
    connectionTimeoutMillis: LONGEST_WAIT,
  })
  // An unheard 'error' would end the process. The pool drops the connection and opens another.
  // Only the message is logged, since the pool hangs the whole connection, with its keys, on the error.
  const report = ({ message }: Error): void =>
    logger.warn({ reason: message }, 'lost a database connection')
  pool.on('error', report)
  pool.on('connect', (client) => client.on('error', report))
  return pool
}

export function connectDatabase(url: string, logger: Logger): Database {
  const adapter = new PrismaPg(makePool(url, POOL_SIZE, logger), {
    disposeExternalPool: true,
    // Hand-written statements begin with /* their name */ and are prepared once a connection.
    // Prisma's own vary with the length of their lists, so they stay unnamed.
    statementNameGenerator({ sql }) {
      logger.debug({ sql }, 'statement')
      return /^\s*\/\* (\w+) \*\//.exec(sql)?.[1] ?? ''
    },
  })
  // Prisma gathers simultaneous reads into transactions of its own, which by default give up after 2 s.
  const transactionOptions = { maxWait: LONGEST_WAIT, timeout: LONGEST_WAIT }
  const prisma = new PrismaClient({ adapter, transactionOptions })
  return { url, prisma, close: () => prisma.$disconnect() }
}
