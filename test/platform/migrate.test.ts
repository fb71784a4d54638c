import { createHash } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { migrate } from '../../src/platform/database/migrate.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { temporaryFolder } from '../support/embedded.js'
import { setupFailure } from '../support/setup-failure.js'

const CREATE = 'CREATE TABLE runs (name text);\n'
const INSERT = `INSERT INTO runs VALUES ('第二');\n`

let url: string
let folder: string

async function writeMigration(name: string, sql: string): Promise<void> {
  await mkdir(join(folder, name), { recursive: true })
  await writeFile(join(folder, name, 'migration.sql'), sql)
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}

beforeEach(async () => {
  const database = await createDatabase({ migrated: false })
  url = database.url
  folder = await temporaryFolder()
  await writeMigration('1_create', CREATE)
  await writeMigration('2_insert', INSERT)
  return () => database.drop()
})

test('servers that start at once apply each migration once, and record it as Prisma does', async () => {
  await Promise.all(Array.from({ length: 8 }, () => migrate(url, folder)))

  expect(await queryOnce(url, 'TABLE runs')).toEqual([{ name: '第二' }])
  const history = await queryOnce(
    url,
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND applied_steps_count = 1 ORDER BY finished_at`,
  )
  expect(history).toEqual([
    { name: '1_create', checksum: sha256(CREATE) },
    { name: '2_insert', checksum: sha256(INSERT) },
  ])
  expect(await queryOnce(url, `SELECT graphile_worker.add_job('test')`)).toHaveLength(1)
})

test('a migration that fails leaves nothing, and can be put right', async () => {
  await writeMigration('3_more', `INSERT INTO runs VALUES ('third'); SELECT 1 / 0;`)
  await expect(migrate(url, folder)).rejects.toThrow('division by zero')
  expect(await queryOnce(url, 'TABLE runs')).toHaveLength(1)

  await writeMigration('3_more', `INSERT INTO runs VALUES ('third');`)
  await migrate(url, folder)
  expect(await queryOnce(url, 'TABLE runs')).toHaveLength(2)
})

test('a changed migration is refused before any other is applied', async () => {
  await migrate(url, folder)
  await writeMigration('1_create', `${CREATE}-- edited`)
  await writeMigration('3_more', INSERT)

  expect(await setupFailure(migrate(url, folder))).toContain('1_create has changed')
  expect(await queryOnce(url, 'TABLE runs')).toHaveLength(1)
})

test('a database from a newer version is refused', async () => {
  await migrate(url, folder)
  await rm(join(folder, '2_insert'), { recursive: true })
  expect(await setupFailure(migrate(url, folder))).toMatch(/newer version.*2_insert/)
})

test("a migration that Prisma's CLI left unfinished is refused", async () => {
  await migrate(url, folder)
  await queryOnce(url, 'UPDATE _prisma_migrations SET finished_at = NULL')
  expect(await setupFailure(migrate(url, folder))).toContain('1_create was left unfinished')
})

test("another application's tables are named as the obstacle", async () => {
  await queryOnce(url, CREATE)
  expect(await setupFailure(migrate(url, folder))).toMatch(/"runs" already exists.*of its own/)
})

test('a user is told which privileges it lacks, and those are enough', async () => {
  const name = new URL(url).pathname.slice(1)
  await queryOnce(url, `CREATE ROLE ${name} LOGIN PASSWORD 'secret'`)
  const asUser = Object.assign(new URL(url), { username: name, password: 'secret' }).href

  expect(await setupFailure(migrate(asUser, folder))).toContain('denied for schema public')
  await queryOnce(url, `GRANT CREATE ON SCHEMA public TO ${name}`)
  expect(await setupFailure(migrate(asUser, folder))).toContain('needs CREATE on the database')
  await queryOnce(url, `GRANT CREATE ON DATABASE ${name} TO ${name}`)
  await migrate(asUser, folder)
  expect(await queryOnce(asUser, 'TABLE graphile_worker.jobs')).toEqual([])
})
