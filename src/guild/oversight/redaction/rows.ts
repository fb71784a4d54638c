import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import { querySql, runSql } from '../../../platform/database/statements.js'

/** Some text columns of some rows. The SQL in `where` and `authors` calls the row `stored`. */
export interface Texts {
  table: string
  columns: string[]
  where: Prisma.Sql
  /** The ids of those who wrote it or answer for it, separated by commas. */
  authors?: Prisma.Sql
  /** The id of the member for whom an agent wrote it, where only that member's side may know of it. */
  writtenFor?: Prisma.Sql
}

export interface FoundRow {
  /**
   * The row's `ctid`. It stays valid until the row is updated, and the row is locked until then.
   */
  address: string
  id: string | null
  values: Record<string, unknown>
  /** The ids of its authors. A worker counts as its root agent. */
  authorIds: string[]
  writtenForId: string | null
}

/** In SQL, whether a JSON value holds one of these texts, in any letter case. */
export function holdsAny(json: Prisma.Sql, needles: string[]): Prisma.Sql {
  const escaped = needles.map((needle) => JSON.stringify(needle).slice(1, -1))
  return Prisma.sql`EXISTS (
    SELECT FROM unnest(${escaped}::text[]) AS needle
    WHERE strpos(lower((${json})::text), lower(needle)) > 0
  )`
}

/** Locks and reads the rows that hold one of the needles. */
export function findTexts(tx: Sql, texts: Texts, needles: string[]): Promise<FoundRow[]> {
  const { table, columns, where, authors = Prisma.empty, writtenFor = Prisma.raw('NULL') } = texts
  const pairs = columns.map((column) => `'${column}', stored.${column}`).join(', ')
  const values = Prisma.raw(`jsonb_build_object(${pairs})`)
  return querySql<FoundRow[]>(tx)`
    SELECT stored.ctid::text AS address, to_jsonb(stored) ->> 'id' AS id, ${values} AS "values",
      ARRAY(
        SELECT coalesce(worker.root_id, author_id)::text
        FROM unnest(ARRAY[${authors}]::uuid[]) AS author_id
          LEFT JOIN workers AS worker ON worker.id = author_id
        WHERE author_id IS NOT NULL
      ) AS "authorIds",
      ${writtenFor}::text AS "writtenForId"
    FROM ${Prisma.raw(table)} AS stored
    WHERE ${where} AND ${holdsAny(values, needles)}
    FOR NO KEY UPDATE OF stored`
}

export async function writeTexts(tx: Sql, texts: Texts, rows: FoundRow[]): Promise<void> {
  if (rows.length === 0) return
  const table = Prisma.raw(texts.table)
  const assignments = texts.columns.map((column) => `${column} = rewritten.${column}`)
  await runSql(tx)`
    UPDATE ${table} AS stored SET ${Prisma.raw(assignments.join(', '))}
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS found (address tid, "values" jsonb),
      jsonb_populate_record(NULL::${table}, found."values") AS rewritten
    WHERE stored.ctid = found.address`
}

/** The rows that `rewrite` changes, with their new values. */
export function rewritten(rows: FoundRow[], rewrite: (value: unknown) => unknown): FoundRow[] {
  return rows.flatMap((row) => {
    const entries = Object.entries(row.values).map(([column, value]) => [column, rewrite(value)])
    const values: FoundRow['values'] = Object.fromEntries(entries)
    return JSON.stringify(values) === JSON.stringify(row.values) ? [] : { ...row, values }
  })
}
