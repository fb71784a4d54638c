import { mkdir, writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { InvalidArgumentError, program } from 'commander'
import { startThrowawayDatabase } from '../src/platform/database/embedded/start.js'
import { MIGRATIONS_FOLDER, migrate } from '../src/platform/database/migrate.js'
import { schemaDiff } from './schema-diff.js'

function parseName(name: string): string {
  if (/^[a-z0-9_-]{1,200}$/.test(name)) return name
  throw new InvalidArgumentError('Use lower-case letters, digits, "_" and "-".')
}

async function missingSql(): Promise<string> {
  const database = await startThrowawayDatabase()
  try {
    await migrate(database.url)
    return await schemaDiff(database.url)
  } finally {
    await database.release()
  }
}

async function writeMigration(name: string, { empty }: { empty?: boolean }): Promise<void> {
  const sql = empty ? '' : await missingSql()
  if (!sql && !empty) {
    console.log(
      'The migrations already match the Prisma schema. To write SQL yourself, add --empty.',
    )
    return
  }
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 'YYYYMMDDhhmmss'.length)
  const folder = join(MIGRATIONS_FOLDER, `${timestamp}_${name}`)
  const file = join(folder, 'migration.sql')
  await mkdir(folder)
  await writeFile(file, sql)
  console.log(`Wrote ${relative(process.cwd(), file)}`)
}

await program
  .name('npm run migration --')
  .description('Writes the SQL that the migrations lack to match the Prisma schema.')
  .argument('<name>', 'what the migration does, such as add_quest_tags', parseName)
  .option('--empty', 'write an empty migration, for what Prisma cannot express')
  .action(writeMigration)
  .parseAsync()
