import { expect, onTestFinished, test } from 'vitest'
import { MIGRATIONS_FOLDER, migrate } from '../../src/platform/database/migrate.js'
import { queryOnce } from '../support/database.js'
import { restore } from './fixture/dump.js'
import { releases } from './releases.js'

test('the items whose mentions 0.1.0 still owed or had queued wait for an answer', async () => {
  const release = releases().find(({ version }) => version === '0.1.0')
  const { url, drop } = await restore(release.read('database.sql'))
  onTestFinished(drop)
  await migrate(url, MIGRATIONS_FOLDER)
  const calls = await queryOnce(
    url,
    `SELECT delivery_id IS NOT NULL AS "isQueued", acknowledged_at AS "acknowledgedAt"
     FROM chat_calls JOIN inbox_items ON id = item_id ORDER BY 1`,
  )
  expect(calls).toEqual([
    { isQueued: false, acknowledgedAt: null },
    { isQueued: true, acknowledgedAt: null },
  ])
})
