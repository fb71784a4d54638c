import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { readProposal, usd } from '../support/teams.js'
import { Visitor } from '../support/visitor.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { releases } from './releases.js'

test.each([
  ["an application with the whole quest's reward", "kind = 'APPLICATION'"],
  ['an offer of only a deadline', 'reward_amount = NULL, reward_currency = NULL'],
])('%s that 0.1.0 stored is read as a share', async (_name, columns) => {
  const release = releases().find(({ version }) => version === '0.1.0')
  const notes = JSON.parse(release.read('guild.json'))
  const database = await restore(release.read('database.sql'))
  // The fixture has none, so its offer becomes one, in a role that gets a second seat.
  const [proposal] = await queryOnce(
    database.url,
    `WITH proposal AS (UPDATE proposals SET ${columns} WHERE kind = 'OFFER' RETURNING *),
       seat AS (INSERT INTO seats (id, quest_id, role_id)
         SELECT gen_random_uuid(), quest_id, role_id FROM seats JOIN proposal USING (role_id)),
       quest AS (UPDATE quests SET reward_amount = 48211.75, reward_currency = 'USD'
         WHERE party_id IN (SELECT party_id FROM proposal))
     SELECT id FROM proposal`,
  )

  const host = new Visitor(await serveRestored(database, notes), notes.tokens.member)
  const amounts = 'reward { amount } sharedReward { amount currency seats }'
  expect(await readProposal(host, proposal, amounts)).toEqual({
    reward: null,
    sharedReward: { ...usd('48211.75'), seats: 2 },
  })
})
