import { beforeEach, expect, test } from 'vitest'
import { schemaDiff } from '../../scripts/schema-diff.js'
import { createDatabase, queryOnce } from '../support/database.js'

let url: string

beforeEach(async () => {
  const database = await createDatabase()
  url = database.url
  return () => database.drop()
})

test('the migrations match the Prisma schema', async () => {
  expect(await schemaDiff(url), 'Run: npm run migration -- <name>').toBe('')
})

test('the check notices a drift, and its SQL repairs it', async () => {
  await queryOnce(url, 'CREATE TABLE stray (id int); DROP INDEX party_members_one_present')

  const sql = await schemaDiff(url)
  expect(sql).toContain('DROP TABLE "stray"')
  expect(sql).toMatch(/CREATE UNIQUE INDEX "party_members_one_present".* WHERE/)

  await queryOnce(url, sql)
  expect(await schemaDiff(url)).toBe('')
})
