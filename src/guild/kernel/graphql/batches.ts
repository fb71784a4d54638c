import type { MaybePromise } from '@pothos/core'
import DataLoader from 'dataloader'
import type { Budget } from './budget.js'

/** Reads the values of some keys. It leaves out a key that has none. */
export type Fetch<Value> = (keys: string[]) => Promise<Map<string, Value>>

/** A `Fetch` that has a value for every key. */
export type FetchAll<Value> = Fetch<Value> & { hasEveryKey: true }

/** Makes a `Fetch` for what cannot be read together, but must not be read twice. */
export function oneByOne<Value>(read: (key: string) => Promise<Value>): FetchAll<Value> {
  async function fetch(keys: string[]): Promise<Map<string, Value>> {
    return new Map(await Promise.all(keys.map(async (key) => [key, await read(key)] as const)))
  }
  return Object.assign(fetch, { hasEveryKey: true } as const)
}

interface Batch {
  /** These are kept apart from the loader, which would wrap each of them in a promise. */
  primed: Map<string, unknown>
  loader?: DataLoader<string, unknown>
}

/** A stream's loaders outlive its executions, so the budget is looked up each time it is needed. */
interface Spender {
  readonly budget: Budget | null
}

function makeLoader(fetch: Fetch<unknown>, spender: Spender): DataLoader<string, unknown> {
  return new DataLoader(async (keys) => {
    const { budget } = spender
    const found = await fetch([...keys])
    const values = keys.map((key) => found.get(key))
    budget?.countLoaded(values)
    return values
  })
}

/** What the resolvers of one operation have read. They reach it by `context.batch` and `context.prime`. */
export class Batches {
  readonly #byName = new Map<string, Batch>()

  load<Value>(
    name: string,
    key: string,
    fetch: Fetch<Value>,
    spender: Spender,
  ): MaybePromise<Value | undefined> {
    const batch = this.#named(name)
    if (batch.primed.has(key)) return batch.primed.get(key) as Value | undefined

    const { budget } = spender
    budget?.countLookUp()
    if (budget?.spent) return Promise.reject(budget.spent)
    batch.loader ??= makeLoader(fetch, spender)
    return batch.loader.load(key) as Promise<Value | undefined>
  }

  prime(name: string, key: string, value: unknown): void {
    this.#named(name).primed.set(key, value)
  }

  #named(name: string): Batch {
    let batch = this.#byName.get(name)
    if (!batch) {
      batch = { primed: new Map() }
      this.#byName.set(name, batch)
    }
    return batch
  }
}
