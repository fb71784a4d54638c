import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import pg from 'pg'
import { packageFile } from '../src/platform/package-files.js'
import { openSchemaEngine, type SchemaFile } from './schema-engine.js'

const EXIT_CODE_WHEN_EQUAL = 0

/**
 * Prisma can join only along a foreign key, so its schema declares this one, but the database must
 * not have it. Checking it would lock the party's row, and one locked party would then stop the log
 * for everyone.
 */
const LEFT_OUT =
  /^-- AddForeignKey\nALTER TABLE "events" ADD CONSTRAINT "events_party_id_fkey" .*\n*/m

async function readSchemaFiles(): Promise<SchemaFile[]> {
  const folder = packageFile('prisma')
  const entries = await readdir(folder, { recursive: true })
  const paths = entries.filter((path) => path.endsWith('.prisma')).toSorted()
  return Promise.all(
    paths.map(async (path) => ({ path, content: await readFile(join(folder, path), 'utf8') })),
  )
}

/**
 * The SQL that a database still needs to match the Prisma schema, or '' if it needs none.
 * It does not see CHECK constraints, triggers, views, expression indexes or other schemas.
 */
export async function schemaDiff(url: string): Promise<string> {
  const files = await readSchemaFiles()
  const pool = new pg.Pool({ connectionString: url })
  // The pool's end does not wait for its sockets, and the database may be dropped right after.
  pool.on('error', () => {})
  try {
    const engine = await openSchemaEngine(pool, files)
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    })
    if (exitCode === EXIT_CODE_WHEN_EQUAL) return ''
    if (!stdout) throw new Error(`The schema engine ended with ${exitCode} and printed nothing.`)
    const needed = stdout.replace(LEFT_OUT, '').trim()
    return needed && `${needed}\n`
  } finally {
    await pool.end()
  }
}
