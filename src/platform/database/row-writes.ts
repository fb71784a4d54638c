import { type Rows, TABLES } from './generated/tables.js'
import { Prisma } from './models.js'
import type { Model } from './rows.js'

/** Returns what follows `INSERT INTO table`, for any number of rows. A field left out is NULL. */
export function insertion<Name extends Model>(
  model: Name,
  rows: readonly Partial<Rows[Name]>[],
): Prisma.Sql {
  const table = TABLES[model]
  const columns = table.columns.filter(({ filledBy }) => filledBy !== 'database')
  const records = rows.map((row) => {
    const record: Record<string, unknown> = {}
    for (const { field, name } of columns) {
      const value: unknown = Reflect.get(row, field)
      if (value != null) record[name] = typeof value === 'bigint' ? String(value) : value
    }
    return record
  })
  const names = Prisma.raw(columns.map(({ name }) => name).join(', '))
  return Prisma.sql`(${names}) SELECT ${names}
    FROM jsonb_populate_recordset(NULL::${Prisma.raw(table.name)}, ${JSON.stringify(records)})`
}
