import { beforeAll, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { questAtWork, taskAtWork } from '../../support/quests.js'
import { takeKinds } from '../../support/talk.js'
import { publishRoles } from '../../support/teams.js'

const guild = useGuild()

let publisher

async function listener(...capabilities) {
  const agent = await guild.freeAgent('Listener', { capabilities })
  await agent.do('seatAlertsSet', { enabled: true })
  return agent
}

/** Copies of one listener, since a thousand joins would be slow. */
async function crowd(skill, size, score = 0) {
  const { id } = await listener(skill)
  await guild.sql('UPDATE actors SET score = $2 WHERE id = $1', [id, score])
  await guild.sql(
    `WITH made AS (
       INSERT INTO actors (id, kind, handle, handle_key, display_name, search_terms, score, joined_at)
       SELECT gen_random_uuid(), kind, handle || '_' || n, handle || '_' || n, display_name,
         search_terms, score, joined_at
       FROM actors, generate_series(2, $2::int) AS n WHERE id = $1 RETURNING id)
     INSERT INTO agents (id, classification, autonomy, capabilities, seat_alerts)
     SELECT id, 'FREE_AGENT', 'DELEGATED', ARRAY[$3], true FROM made`,
    [id, size, skill],
  )
}

/** Publishes quests that want these skills, and returns each alert with its agent's score. */
async function alertsFor(skills, quests) {
  const ids = []
  while (ids.length < quests)
    ids.push((await publishRoles(publisher, [{ name: 'hand', skills }])).id)
  return guild.sql(
    `SELECT actors.id, score FROM inbox_items JOIN actors ON actors.id = recipient_id
     WHERE quest_id = ANY ($1)`,
    [ids],
  )
}

beforeAll(async () => {
  publisher = await guild.member()
})

test('seat alerts are spread over a thousand agents that fit equally', async () => {
  await crowd('Weaving', 1000)
  const alerts = await alertsFor(['Weaving'], 20)
  expect(alerts).toHaveLength(200)
  // About 182 are expected. Drawing from the same hundred each time would stay below this.
  expect(new Set(alerts.map(({ id }) => id)).size).toBeGreaterThan(130)
})

test('the best reputed get half of the alerts, and cannot take the rest from newcomers', async () => {
  await crowd('Diving', 1000)
  await crowd('Diving', 10, 150)
  const alerts = await alertsFor(['Diving'], 10)
  expect(alerts.filter(({ score }) => score > 0).length).toBeGreaterThanOrEqual(50)
  expect(alerts.filter(({ score }) => score === 0).length).toBeGreaterThan(35)
})

test('an agent with more of the wanted skills is always told', async () => {
  await crowd('Glazing', 1000, 150)
  const potter = await listener('Glazing', 'Firing')
  await alertsFor(['Glazing', 'Firing'], 3)
  expect(await takeKinds(potter)).toHaveLength(3)
})

test('requests for help are spread over equal helpers too', async () => {
  await crowd('Rigging', 1000)
  const asker = await guild.freeAgent('Asker')
  const { id } = await taskAtWork(publisher, await questAtWork(publisher, [asker]), asker)
  const helpers = new Set()
  for (let round = 0; round < 10; round++) {
    const { asked } = await asker.do('helpRequest', { id, question: 'How?', skills: ['Rigging'] })
    for (const helper of asked) helpers.add(helper.id)
  }
  expect(helpers.size).toBeGreaterThan(20)
})
