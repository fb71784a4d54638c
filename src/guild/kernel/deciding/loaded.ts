import { newId } from '../../../platform/ids.js'
import { LOCK_ORDER, type Reader, type Slice, type Source } from './slices.js'

function lockRankOf({ locks }: Reader): number {
  return locks ? LOCK_ORDER.indexOf(locks) : LOCK_ORDER.length
}

/**
 * Keeps what stays the same from one run of a rule to the next: slices, costly results and new ids.
 * A value is never changed once it is here.
 */
export class Loaded {
  readonly #values = new Map<string, unknown>()
  readonly #computed = new Map<string, unknown>()
  readonly #ids: string[] = []

  has({ key }: Slice<unknown>): boolean {
    return this.#values.has(key)
  }

  get<Value>({ key }: Slice<Value>): Value {
    return this.#values.get(key) as Value
  }

  /** The first value of a slice stands, so that a rule never sees two. */
  remember<Value>({ key }: Slice<Value>, value: Value): void {
    if (!this.#values.has(key)) this.#values.set(key, value)
  }

  /** Reads slices in one round trip. */
  async load(slices: readonly Slice<unknown>[], from: Omit<Source, 'remember'>): Promise<void> {
    const byReader = new Map<Reader, Map<string, Slice<unknown>>>()
    for (const each of slices) {
      if (this.has(each)) continue
      byReader.set(each.reader, (byReader.get(each.reader) ?? new Map()).set(each.key, each))
    }
    const source: Source = { ...from, remember: (each, value) => this.remember(each, value) }
    const inLockOrder = [...byReader].toSorted(([a], [b]) => lockRankOf(a) - lockRankOf(b))
    await Promise.all(
      inLockOrder.map(([reader, batch]) => this.#loadBatch(source, reader, [...batch.values()])),
    )
  }

  async #loadBatch(source: Source, reader: Reader, batch: Slice<unknown>[]): Promise<void> {
    const argumentLists = batch.map(({ args }) => args)
    const values = await reader.read(source, argumentLists)
    for (const [index, each] of batch.entries()) this.remember(each, values[index])
  }

  once<Value>(name: string, compute: () => Value): Value {
    if (!this.#computed.has(name)) this.#computed.set(name, compute())
    return this.#computed.get(name) as Value
  }

  /** Each run gets the same ids in the same order, so a slice may be asked for by a new row's id. */
  idAt(index: number): string {
    return (this.#ids[index] ??= newId())
  }
}
