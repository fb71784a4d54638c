import { PrismaPg } from '@prisma/adapter-pg'
import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  Transaction,
} from '@prisma/driver-adapter-utils'
import pg from 'pg'
import type { BeforeSend, OpenTransaction } from './open-transaction.js'

/** Prisma's statements vary with the length of their lists, and each takes memory in each session. */
const MOST_PREPARED = 300

type Query = (statement: pg.QueryConfig) => Promise<pg.QueryResult>

/**
 * Lets Prisma work inside a transaction that `inTransaction` has opened, so that its queries and
 * the hand-written ones share a connection. Everything else is left to Prisma's own adapter.
 */
export class JoiningAdapter implements SqlDriverAdapterFactory {
  readonly provider = 'postgres'
  readonly adapterName: string
  readonly #pooled: PrismaPg
  readonly #names = new Map<string, string>()
  #offered: OpenTransaction | undefined
  #lastOffer: Promise<void> = Promise.resolve()

  constructor(pool: pg.Pool, beforeSend: BeforeSend) {
    this.#pooled = new PrismaPg(pool, {
      statementNameGenerator: ({ sql }) => beforeSend({ text: sql }).name ?? '',
    })
    this.adapterName = this.#pooled.adapterName
  }

  /**
   * Makes Prisma join this transaction, the next time that it starts one with an isolation level.
   * Prisma does not say for whom it starts one, so no other is offered until the returned function
   * is called.
   */
  async offer(open: OpenTransaction): Promise<() => void> {
    const previous = this.#lastOffer
    let withdraw = (): void => {}
    this.#lastOffer = new Promise((resolve) => {
      withdraw = resolve
    })
    await previous
    this.#offered = open
    return withdraw
  }

  async connect(): Promise<SqlDriverAdapter> {
    const adapter = await this.#pooled.connect()
    const startItsOwn = adapter.startTransaction.bind(adapter)
    adapter.startTransaction = async (isolationLevel) =>
      isolationLevel ? this.#join() : startItsOwn()
    return adapter
  }

  /**
   * Names a statement, so that it is prepared. Inside a transaction rows are looked up by their
   * keys, which makes that worthwhile. The statements of lists, which run outside one, stay
   * unprepared.
   */
  #nameOf(text: string): string {
    const isNew = !this.#names.has(text) && this.#names.size < MOST_PREPARED
    if (isNew) this.#names.set(text, `prisma${this.#names.size}`)
    return this.#names.get(text) ?? ''
  }

  /** Prisma's own adapter takes only a pool, so it gets one whose queries go to the transaction. */
  #adapterFor(query: Query): Promise<SqlDriverAdapter> {
    const pool = Object.assign(new pg.Pool(), { query })
    return new PrismaPg(pool, { statementNameGenerator: ({ sql }) => this.#nameOf(sql) }).connect()
  }

  #join(): Transaction {
    const open = this.#offered
    if (!open) throw new Error('Start a transaction with inTransaction.')
    this.#offered = undefined

    let adapter: Promise<SqlDriverAdapter> | undefined
    const connected = (): Promise<SqlDriverAdapter> =>
      (adapter ??= this.#adapterFor((statement) => open.query(statement)))
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      // This keeps Prisma from sending COMMIT and ROLLBACK itself.
      options: { usePhantomQuery: true },
      queryRaw: async (query) => (await connected()).queryRaw(query),
      executeRaw: async (query) => (await connected()).executeRaw(query),
      commit: async () => {},
      rollback: () => open.rollBack(),
    }
  }
}
