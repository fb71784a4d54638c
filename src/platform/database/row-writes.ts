import { type Rows, TABLES } from './generated/tables.js'
import { Prisma } from './models.js'
import type { Model } from './rows.js'
import { type HandWritten, nameFor, statementNames } from './statements.js'
import type { Column, Table } from './table.js'

export type Fields = Record<string, unknown>

function recordsOf({ columns }: Table, rows: readonly Fields[]): string {
  const records = rows.map((row) => {
    const record: Fields = {}
    for (const { field, name } of columns) {
      const value = row[field]
      if (value != null) record[name] = typeof value === 'bigint' ? String(value) : value
    }
    return record
  })
  return JSON.stringify(records)
}

/** What follows `INSERT INTO table`, up to the parameter that holds the records. */
function selectionOf({ name, columns }: Table): string {
  const written = columns.filter(({ filledBy }) => filledBy !== 'database')
  const names = written.map((column) => column.name).join(', ')
  return `(${names}) SELECT ${names} FROM jsonb_populate_recordset(NULL::${name}, `
}

/** Returns what follows `INSERT INTO table`, for any number of rows. A field left out is NULL. */
export function insertion<Name extends Model>(
  model: Name,
  rows: readonly Partial<Rows[Name]>[],
): Prisma.Sql {
  const table = TABLES[model]
  return Prisma.sql`${Prisma.raw(selectionOf(table))}${recordsOf(table, rows)})`
}

/** A caller chooses which fields to edit, and each choice gives another text. */
const MOST_PREPARED_UPDATES = 200
const nameForUpdate = statementNames('update', MOST_PREPARED_UPDATES)

function columnOf(model: Model, field: string): Column {
  const column = TABLES[model].columns.find((each) => each.field === field)
  if (!column) throw new Error(`${model} has no column ${field}.`)
  return column
}

function parameterOf({ kind }: Column, value: unknown): unknown {
  if (value === null) return null
  if (kind === 'json') return JSON.stringify(value)
  // The driver would write a time in the local zone, which can be another day.
  if (value instanceof Date) return value.toISOString()
  return value instanceof Prisma.Decimal ? value.toFixed() : value
}

/** Adds a value to a statement's parameters, and returns `column = $n`. */
function equation(model: Model, field: string, value: unknown, values: unknown[]): string {
  const column = columnOf(model, field)
  return `${column.name} = $${values.push(parameterOf(column, value))}`
}

/** Several rows can be named at once only in a table whose key is `id`. */
function whereRows(model: Model, rows: readonly Fields[], values: unknown[]): string {
  const [row] = rows
  if (row && rows.length === 1) {
    return TABLES[model].key
      .map((field) => equation(model, field, row[field], values))
      .join(' AND ')
  }
  return `id = ANY ((SELECT $${values.push(rows.map(({ id }) => id))}::uuid[])::uuid[])`
}

const inserts = new Map<string, HandWritten>()

export function insertRows(model: Model, rows: readonly Fields[], ifAbsent: boolean): HandWritten {
  const table = TABLES[model]
  const name = `insert ${model}${ifAbsent ? ' if absent' : ''}`
  const onConflict = ifAbsent ? 'ON CONFLICT DO NOTHING' : ''
  const statement = inserts.get(name) ?? {
    name,
    text: `INSERT INTO ${table.name} ${selectionOf(table)}$1) ${onConflict}`,
  }
  inserts.set(name, statement)
  return { ...statement, values: [recordsOf(table, rows)] }
}

export function updateRows(model: Model, rows: readonly Fields[], changes: Fields): HandWritten {
  const values: unknown[] = []
  const assignments = Object.keys(changes)
    .toSorted()
    .map((field) => equation(model, field, changes[field], values))
  const where = whereRows(model, rows, values)
  const text = `UPDATE ${TABLES[model].name} SET ${assignments.join(', ')} WHERE ${where}`
  return { name: nameForUpdate(text), text, values }
}

export function deleteRows(model: Model, rows: readonly Fields[]): HandWritten {
  const values: unknown[] = []
  const where = whereRows(model, rows, values)
  const text = `DELETE FROM ${TABLES[model].name} WHERE ${where}`
  return { name: nameFor(text), text, values }
}
