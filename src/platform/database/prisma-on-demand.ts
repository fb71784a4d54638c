import type { Database, Sql } from './client.js'
import { Prisma } from './generated/client.js'
import { type OpenTransaction, transactionEnded } from './open-transaction.js'
import { JOIN } from './prisma-adapter.js'

type Methods = Record<string, (...args: unknown[]) => unknown>

const MODELS = new Set(
  Object.keys(Prisma.ModelName).map((name) => name.charAt(0).toLowerCase() + name.slice(1)),
)

/** Stands for an object whose methods can be called only once `target` has resolved. */
function deferred(target: () => Promise<unknown>): Methods {
  function get(_: Methods, method: string): Methods[string] {
    return async (...args) => ((await target()) as Methods)[method]?.(...args)
  }
  return new Proxy({}, { get })
}

/**
 * Gives an open transaction the methods of a Prisma client. Prisma joins it only when one of them is
 * called, so a transaction of hand-written statements costs nothing of Prisma's.
 */
export class PrismaOnDemand {
  readonly #database: Database
  readonly #open: OpenTransaction
  #joined: Promise<Sql> | undefined
  #leave: (() => void) | undefined

  readonly client = new Proxy({}, { get: (_, key) => this.#member(String(key)) }) as Sql

  constructor(database: Database, open: OpenTransaction) {
    this.#database = database
    this.#open = open
  }

  /** Ends Prisma's part, which neither commits nor rolls back. */
  leave(): void {
    this.#leave?.()
  }

  #member(key: string): unknown {
    if (MODELS.has(key)) return deferred(async () => Reflect.get(await this.#join(), key))
    return key.startsWith('$') ? deferred(() => this.#join())[key] : undefined
  }

  #join(): Promise<Sql> {
    if (this.#open.hasEnded) return Promise.reject(transactionEnded())
    this.#joined ??= new Promise((resolve, reject) => {
      const { prisma, pool } = this.#database
      const left = new Promise<void>((leave) => {
        this.#leave = leave
      })
      prisma
        .$transaction(async (tx) => {
          await tx.$executeRawUnsafe(JOIN, pool.admit(this.#open))
          resolve(tx)
          await left
        })
        .catch(reject)
    })
    return this.#joined
  }
}
