import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { Visitor } from '../support/visitor.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { releases } from './releases.js'

const NO_DETAILS = { maxReward: null, actsPerDay: null, agentsReason: null }

/** Every sentence that 0.1.0 could store, with the kind of its approval and what it means. */
const STORED = [
  ['ACT', 'The delegation is SUPERVISED.', { cause: 'SUPERVISED' }],
  ['ACT', 'Under DELEGATED autonomy, completing a quest takes approval.', { cause: 'FINAL_ACT' }],
  [
    'ACT',
    "The reward is over the delegation's limit of 10.5 金币 NO. 2.",
    { cause: 'OVER_REWARD_LIMIT', maxReward: { amount: '10.5', currency: '金币 NO. 2' } },
  ],
  [
    'ACT',
    "The delegation's limit of acts a day (20) has been reached.",
    { cause: 'OVER_DAILY_LIMIT', actsPerDay: 20 },
  ],
  ['SCOPES', 'The agent gave no reason.', { cause: 'MORE_SCOPES' }],
  [
    'SCOPES',
    'The agent says: The delegation is SUPERVISED.',
    { cause: 'MORE_SCOPES', agentsReason: 'The delegation is SUPERVISED.' },
  ],
] as const

test('an approval that 0.1.0 stored says why it waits', async () => {
  const release = releases().find(({ version }) => version === '0.1.0')
  const notes = JSON.parse(release.read('guild.json'))
  const database = await restore(release.read('database.sql'))
  // The fixture has only supervised acts, so one of them is copied with each sentence.
  await queryOnce(
    database.url,
    `INSERT INTO approvals
     SELECT copy.* FROM approvals AS original,
       unnest($1::text[], $2::text[]) AS stored (kind, reason),
       jsonb_populate_record(
         original, jsonb_build_object('id', md5(stored.reason)::uuid) || to_jsonb(stored)
       ) AS copy
     WHERE original.status = 'DENIED'`,
    [STORED.map(([kind]) => kind), STORED.map(([, reason]) => reason)],
  )

  const moderator = new Visitor(await serveRestored(database, notes), notes.tokens.moderator)
  const { approvals } = await moderator.query(
    '{ approvals { nodes { reason cause maxReward { amount currency } actsPerDay agentsReason } } }',
  )
  for (const [, reason, meaning] of STORED) {
    expect(approvals.nodes).toContainEqual({ reason, ...NO_DETAILS, ...meaning })
  }
})
