import { PrismaPg } from '@prisma/adapter-pg'
import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  Transaction,
} from '@prisma/driver-adapter-utils'
import type { OpenTransaction } from './open-transaction.js'
import { markedFor, type StatementPool } from './statement-pool.js'

/**
 * Prisma does not tell its adapter for whom it starts a transaction. So one that is to join an open
 * transaction says so in its first statement, whose parameter is the pool's number for that one. The
 * statement never reaches PostgreSQL.
 */
export const JOIN = 'JOIN TRANSACTION'

/** A transaction as Prisma sees it. Unless it joins one, it begins its own with its first statement. */
function transactionOn(pool: StatementPool, adapter: SqlDriverAdapter): Transaction {
  let number: Promise<number> | undefined
  let own: OpenTransaction | undefined

  async function beginOwn(): Promise<number> {
    own = await pool.beginOnce()
    return pool.admit(own)
  }

  async function marked(query: SqlQuery): Promise<SqlQuery> {
    number ??= beginOwn()
    return { ...query, sql: markedFor(await number, query.sql) }
  }

  /** A transaction that was joined is ended by whoever opened it. */
  async function end(how: 'commit' | 'rollBack'): Promise<void> {
    const admitted = await number?.catch(() => undefined)
    if (admitted !== undefined) pool.dismiss(admitted)
    await own?.[how]()
  }

  return {
    provider: adapter.provider,
    adapterName: adapter.adapterName,
    // This keeps Prisma from sending COMMIT and ROLLBACK itself.
    options: { usePhantomQuery: true },
    queryRaw: async (query) => adapter.queryRaw(await marked(query)),
    async executeRaw(query) {
      if (query.sql !== JOIN) return adapter.executeRaw(await marked(query))
      number = Promise.resolve(Number(query.args[0]))
      return 0
    },
    commit: () => end('commit'),
    rollback: () => end('rollBack'),
  }
}

/**
 * Prisma's driver adapter. It leaves the conversion of values and errors to Prisma's own, and runs
 * every transaction as an `OpenTransaction`.
 */
export function prismaAdapter(pool: StatementPool): SqlDriverAdapterFactory {
  const factory = new PrismaPg(pool)
  const { provider, adapterName } = factory
  return {
    provider,
    adapterName,
    async connect() {
      const adapter = await factory.connect()
      return {
        provider,
        adapterName,
        queryRaw: (query) => adapter.queryRaw(query),
        executeRaw: (query) => adapter.executeRaw(query),
        executeScript: (script) => adapter.executeScript(script),
        getConnectionInfo: () => adapter.getConnectionInfo(),
        dispose: () => adapter.dispose(),
        async startTransaction(isolationLevel) {
          if (isolationLevel) throw new Error('Every transaction is READ COMMITTED.')
          return transactionOn(pool, adapter)
        },
      }
    },
  }
}
