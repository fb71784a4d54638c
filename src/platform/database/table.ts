// What hand-written SQL knows of a table. `generated/tables.ts` describes every model in these terms.

/** How a column's values travel as JSON. A 'plain' one needs no conversion. */
export type ColumnKind = 'plain' | 'json' | 'list' | 'time' | 'day' | 'decimal' | 'bigint'

export interface Column {
  /** Its name in Prisma. */
  field: string
  name: string
  kind: ColumnKind
  /** What a new row gets if it leaves the column out. */
  default?: unknown
  /** Where the value comes from instead, if it is another for each row. */
  filledBy?: 'new id' | 'database'
}

export interface Table {
  name: string
  /** The fields of its primary key. */
  key: readonly string[]
  columns: readonly Column[]
}
