import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { readProposal, usd } from '../support/teams.js'
import { Visitor } from '../support/visitor.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { releases } from './releases.js'

test("an application that 0.1.0 stored with the whole quest's reward is read as a share", async () => {
  const release = releases().find(({ version }) => version === '0.1.0')
  const notes = JSON.parse(release.read('guild.json'))
  const database = await restore(release.read('database.sql'))
  // The fixture has none, so its offer becomes one, in a role that gets a second seat.
  const [proposal] = await queryOnce(
    database.url,
    `WITH application AS (UPDATE proposals SET kind = 'APPLICATION' WHERE kind = 'OFFER' RETURNING *),
       seat AS (INSERT INTO seats (id, quest_id, role_id)
         SELECT gen_random_uuid(), quest_id, role_id FROM seats JOIN application USING (role_id))
     SELECT id FROM application`,
  )

  const host = new Visitor(await serveRestored(database, notes), notes.tokens.member)
  const amounts = 'reward { amount } sharedReward { amount currency seats }'
  expect(await readProposal(host, proposal, amounts)).toEqual({
    reward: null,
    sharedReward: { ...usd('48211.75'), seats: 2 },
  })
})
