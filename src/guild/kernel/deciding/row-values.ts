import { type Inputs, type Rows, TABLES } from '../../../platform/database/generated/tables.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Fields } from '../../../platform/database/row-writes.js'
import type { Model } from '../../../platform/database/rows.js'
import type { Column } from '../../../platform/database/table.js'

/** An amount may be given as its digits. Search terms can be written, though they are never read. */
type Given<Name extends Model, Field> = Field extends keyof Rows[Name]
  ? Prisma.JsonValue extends Rows[Name][Field]
    ? Prisma.InputJsonValue | Prisma.JsonValue
    : Prisma.Decimal extends Rows[Name][Field]
      ? Rows[Name][Field] | string
      : Rows[Name][Field]
  : string[]

/** A new row. What it leaves out gets the default of the Prisma schema. */
export type NewRow<Name extends Model> = { [Field in keyof Inputs[Name]]: Given<Name, Field> }

/** As in Prisma, a field that is undefined stays as it is. */
export type Changes<Name extends Model> = Partial<NewRow<Name>>

export function storedValue({ kind }: Column, value: unknown): unknown {
  return kind === 'decimal' && typeof value === 'string' ? new Prisma.Decimal(value) : value
}

/** Fills in what the database would. A column that only the database can fill stays undefined. */
export function completeRow(model: Model, given: Fields, newId: () => string): Fields {
  const row: Fields = {}
  for (const column of TABLES[model].columns) {
    const value = given[column.field]
    if (value !== undefined) row[column.field] = storedValue(column, value)
    else row[column.field] = column.filledBy === 'new id' ? newId() : column.default
  }
  return row
}

export function keyOf(model: Model, row: Fields): string {
  return TABLES[model].key.map((field) => row[field]).join(' ')
}

/**
 * Gives a row fields that are worked out each time they are read, such as a party's members, so
 * that they cannot fall behind the working copy.
 */
export function relate<Row extends object, Related>(
  row: Row,
  relations: { [Field in keyof Related]: () => Related[Field] },
): Row & Related {
  for (const [field, get] of Object.entries<() => unknown>(relations)) {
    if (!(field in row)) Object.defineProperty(row, field, { get, enumerable: true })
  }
  return row as Row & Related
}

/** A row as a read would return it, without what `relate` has added. */
export function columnsOf<Name extends Model>(model: Name, row: Rows[Name]): Rows[Name] {
  const columns: Fields = {}
  for (const { field } of TABLES[model].columns) {
    if (field !== 'searchTerms') columns[field] = (row as Fields)[field]
  }
  return columns as Rows[Name]
}
