import { isDeepStrictEqual } from 'node:util'
import type { Sql } from '../../../platform/database/client.js'
import { type Rows, TABLES } from '../../../platform/database/generated/tables.js'
import type { Fields } from '../../../platform/database/row-writes.js'
import type { Model } from '../../../platform/database/rows.js'
import type { Loaded } from './loaded.js'
import { type Changes, completeRow, keyOf, type NewRow, storedValue } from './row-values.js'
import type { Slice } from './slices.js'
import type { Write } from './writes.js'

/** Ends a run of a rule that cannot go on without a slice. It is made once, since nobody reads it. */
const NOT_LOADED = new Error('The rule needs a slice that is not loaded.')

/**
 * What one run of a rule reads and changes. It holds one object for each row, so whoever has a row
 * sees every change to it. Nothing reaches the database until the run has ended with nothing wanted.
 */
export class WorkingCopy {
  /** The slices that the run has asked for in vain. */
  readonly wanted: Slice<unknown>[] = []
  readonly writes: Write[] = []
  readonly #loaded: Loaded
  readonly #tables = new Map<Model, Map<string, Fields>>()
  readonly #sorted = new Map<Model, Fields[]>()
  readonly #inserted = new Set<object>()
  readonly #removed = new Set<object>()
  /** For each write, what takes it back in memory. */
  readonly #undoings: (() => void)[] = []
  #idsUsed = 0

  constructor(loaded: Loaded) {
    this.#loaded = loaded
  }

  /**
   * A slice as it was before the command. If it is not loaded, the run ends here, and the rule runs
   * again once it is. That costs a round trip, so ask for several slices at once with `readAll`.
   */
  read<Value>(slice: Slice<Value>): Value {
    this.want(slice)
    if (!this.#loaded.has(slice)) throw NOT_LOADED
    return this.#loaded.get(slice)
  }

  readAll<Value>(slices: readonly Slice<Value>[]): Value[] {
    for (const slice of slices) this.want(slice)
    return slices.map((slice) => this.read(slice))
  }

  /**
   * Like `read`, but a run that lacks the slice goes on with a guess, so that one trip loads all that
   * it asks for. Such a run is always thrown away.
   */
  readOrAssume<Value>(slice: Slice<Value>, assumed: NoInfer<Value>): Value {
    this.want(slice)
    return this.#loaded.has(slice) ? this.#loaded.get(slice) : assumed
  }

  /** For a slice that only saves work. It is loaded if a trip is due anyway, and undefined otherwise. */
  readIfFree<Value>(slice: Slice<Value>): Value | undefined {
    if (this.wanted.length > 0) this.want(slice)
    return this.#loaded.get(slice)
  }

  /**
   * Asks for a slice in the next trip, without ending the run. Use it for a lock, or ahead of a
   * `read`.
   */
  want(slice: Slice<unknown>): void {
    if (!this.#loaded.has(slice)) this.wanted.push(slice)
  }

  /** Keeps a costly result from one run to the next. It must depend on the command's input alone. */
  once<Value>(name: string, compute: () => Value): Value {
    return this.#loaded.once(name, compute)
  }

  newId(): string {
    return this.#loaded.idAt(this.#idsUsed++)
  }

  /** Returns the working copy's own object for a loaded row, with the changes made to it so far. */
  adopt<Name extends Model>(model: Name, loaded: Rows[Name]): Rows[Name] {
    const key = keyOf(model, loaded)
    return (this.#table(model).get(key) ?? this.#add(model, key, { ...loaded })) as Rows[Name]
  }

  adoptAll<Name extends Model>(model: Name, loaded: readonly Rows[Name][]): Rows[Name][] {
    return loaded.map((row) => this.adopt(model, row))
  }

  /** Finds a row that has been adopted or inserted, in a table whose key is one column. */
  find<Name extends Model>(model: Name, id: string): Rows[Name] | undefined {
    const row = this.#table(model).get(id)
    return row && !this.#removed.has(row) ? (row as Rows[Name]) : undefined
  }

  /** Every row that has been adopted or inserted, and not removed, in the order of the ids. */
  rows<Name extends Model>(model: Name): readonly Rows[Name][] {
    let rows = this.#sorted.get(model)
    if (!rows) {
      const entries = [...this.#table(model)].toSorted(([a], [b]) => (a < b ? -1 : 1))
      rows = entries.map(([, row]) => row).filter((row) => !this.#removed.has(row))
      this.#sorted.set(model, rows)
    }
    return rows as Rows[Name][]
  }

  /** Whether this command has inserted the row. Nothing that is stored can refer to it yet. */
  isNew(row: object): boolean {
    return this.#inserted.has(row)
  }

  /** With `ifAbsent`, the database drops the row if it collides with one that it has. */
  insert<Name extends Model>(
    model: Name,
    given: NewRow<Name>,
    { ifAbsent = false } = {},
  ): Rows[Name] {
    const stored = completeRow(model, given, () => this.newId())
    const key = keyOf(model, stored)
    const replaced = this.#table(model).get(key)
    const row = this.#add(model, key, { ...stored })
    this.#inserted.add(row)
    this.#write({ kind: 'insert', model, rows: [stored], ifAbsent }, () => {
      if (replaced) this.#table(model).set(key, replaced)
      else this.#table(model).delete(key)
      this.#sorted.delete(model)
    })
    return row as Rows[Name]
  }

  update<Name extends Model>(model: Name, own: Rows[Name], given: Changes<Name>): void {
    const row = this.#requireOwn(model, own)
    const changes: Fields = {}
    const before: Fields = {}
    for (const column of TABLES[model].columns) {
      const value = storedValue(column, (given as Fields)[column.field])
      if (value === undefined || isDeepStrictEqual(value, row[column.field])) continue
      before[column.field] = row[column.field]
      changes[column.field] = value
    }
    if (Object.keys(changes).length === 0) return
    Object.assign(row, changes)
    this.#write({ kind: 'update', model, rows: [row], changes }, () => Object.assign(row, before))
  }

  remove<Name extends Model>(model: Name, own: Rows[Name]): void {
    const row = this.#requireOwn(model, own)
    this.#removed.add(row)
    this.#sorted.delete(model)
    this.#write({ kind: 'delete', model, rows: [row] }, () => {
      this.#removed.delete(row)
      this.#sorted.delete(model)
    })
  }

  /**
   * Adds a store's statement to the writes, for a job or for rows that no rule reads afterwards.
   * `send` must send it before it first waits.
   */
  onCommit(send: (tx: Sql) => Promise<unknown>): void {
    this.#write({ kind: 'statement', send }, () => {})
  }

  /** Returns the function that takes back every write from now on. */
  mark(): () => void {
    const { length } = this.writes
    return () => {
      for (const undo of this.#undoings.splice(length).toReversed()) undo()
      this.writes.length = length
    }
  }

  #write(write: Write, undo: () => void): void {
    this.writes.push(write)
    this.#undoings.push(undo)
  }

  #table(model: Model): Map<string, Fields> {
    const table = this.#tables.get(model) ?? new Map<string, Fields>()
    this.#tables.set(model, table)
    return table
  }

  #add(model: Model, key: string, row: Fields): Fields {
    this.#table(model).set(key, row)
    // A new row mostly has the highest id, so a rule that adds many need not sort them each time.
    const sorted = this.#sorted.get(model)
    const last = sorted?.at(-1)
    if (sorted && last && keyOf(model, last) < key) this.#sorted.set(model, [...sorted, row])
    else this.#sorted.delete(model)
    return row
  }

  #requireOwn(model: Model, row: Fields): Fields {
    if (this.#table(model).get(keyOf(model, row)) === row) return row
    throw new Error(`This ${model} is not the working copy's own. Adopt it, and do not spread it.`)
  }
}
