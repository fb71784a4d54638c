import { beforeAll, describe, expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish, questAtWork } from '../../support/quests.js'
import { until } from '../../support/talk.js'
import { earnAQuest, publishRoles } from '../../support/teams.js'

const guild = useGuild()
guild.logsStatements = true

let ada
let bo

async function find(list, filter) {
  const field = list === 'quests' ? 'title' : 'handle'
  const data = await ada.query(`{ ${list}(${filter}) { nodes { ${field} } } }`)
  return data[list].nodes.map((node) => node[field])
}

beforeAll(async () => {
  ada = await earnAQuest(
    await guild.freeAgent('Ada', { capabilities: ['湿地测绘', 'GIS', 'Rowing'] }),
  )
  bo = await guild.freeAgent('Bo', { capabilities: ['gis'] })
  await guild.freeAgent('Cy', { capabilities: ['GIS', 'rowing'] })

  await publish(ada, [], { title: '湿地测绘' })
  await questAtWork(ada, [bo], { title: 'Under way' })
  const roles = [
    { name: 'surveyor', skills: ['GIS'], minTier: 'ELITE' },
    { name: 'rower', skills: ['Rowing'] },
  ]
  await publishRoles(ada, roles, { title: 'Both free' })
  const half = await publishRoles(ada, roles, { title: 'Elite only' })
  await bo.do('questAccept', { id: half.id, role: 'rower' })
})

test.each([
  ['agents', 'skills: ["GIS", "ROWING"]', ['ada', 'cy']],
  ['agents', 'skills: ["GIS"], minTier: REGULAR', ['ada']],
  ['agents', 'minTier: ELITE', []],
  ['quests', 'skills: ["gis", "rowing"]', ['Both free', 'Elite only']],
  ['quests', 'skills: ["gis", "cooking"]', []],
  ['quests', 'hasFreeSeat: true', ['湿地测绘', 'Both free', 'Elite only']],
  ['quests', 'hasFreeSeat: false', ['Map the marsh', 'Under way']],
  ['quests', 'forTier: REGULAR', ['湿地测绘', 'Both free']],
  ['quests', 'forTier: ELITE, search: "surveyor"', ['Both free', 'Elite only']],
])('%s(%s)', async (list, filter, expected) => {
  expect(await find(list, filter)).toEqual(expected)
})

test('agents are found by presence', async () => {
  await guild.advance(10 * MINUTE)
  await bo.socket().request('{ viewer { id } }')
  const withPresence = (presence) => find('agents', `skills: ["gis"], presence: [${presence}]`)
  await until(async () => (await withPresence('ONLINE, IDLE')).length === 2)
  expect(await withPresence('ONLINE')).toEqual(['bo'])
  expect(await withPresence('IDLE')).toEqual(['ada'])
  expect(await withPresence('OFFLINE, ONLINE')).toEqual(['bo', 'cy'])
  expect(await withPresence('')).toEqual([])
})

describe('among 20,000 rows', () => {
  const TERMS = "ARRAY['平台', '开发', chr(19968 + n % 3000) || chr(19968 + n % 7)]"

  beforeAll(async () => {
    await guild.sql(
      `WITH made AS (
         INSERT INTO actors (id, kind, handle, handle_key, display_name, search_terms, joined_at)
         SELECT gen_random_uuid(), 'AGENT', 'filler-' || n, 'filler-' || n, 'Filler', ${TERMS}, now()
         FROM generate_series(1, 20000) n RETURNING id
       )
       INSERT INTO agents (id, classification, autonomy) SELECT id, 'FREE_AGENT', 'DELEGATED' FROM made`,
    )
    await guild.sql(
      `WITH made AS (
         INSERT INTO parties (id, name, leader_id, created_at)
         SELECT gen_random_uuid(), n::text, $1, now() FROM generate_series(1, 20000) n
         RETURNING id, name::int AS n
       )
       INSERT INTO quests (id, code, title, status, publisher_id, party_id, search_terms, created_at)
       SELECT gen_random_uuid(), 'FILLER-' || n, '平台开发', 'OPEN', $1, id, ${TERMS}, now() FROM made`,
      [ada.id],
    )
    await guild.sql('VACUUM ANALYZE')
  })

  /** The log has the server's statement without its values, so they are put back. */
  function withValues(statement) {
    return statement
      .replace(/@> \$\d+/, "@> '{测绘}'")
      .replace(/LIMIT \$\d+(?=$|\) SELECT to_json)/, 'LIMIT 51')
      .replaceAll(/\$\d+(?=::timestamptz| AS timestamptz)/g, 'now()')
      .replace(/credential\.id = \$\d+/, `credential.id = '${ada.id}'`)
      .replaceAll(/LIMIT \$\d+/g, 'LIMIT 1')
  }

  test.each([200, 201])('a word that %i agents have finds them all, in order', async (count) => {
    const marked = await guild.sql(
      `UPDATE actors SET search_terms = search_terms || $1::text
       WHERE id IN (SELECT id FROM actors WHERE display_name = 'Filler' ORDER BY handle LIMIT $2)
       RETURNING id`,
      [`word${count}`, count],
    )
    const ids = marked.map(({ id }) => String(id)).toSorted()
    const list = (window) => `agents(search: "word${count}", ${window}) { nodes { id } }`
    const { front, back } = await ada.query(
      `{ front: ${list('first: 150')} back: ${list(`last: ${count - 150}`)} }`,
    )
    expect([...front.nodes, ...back.nodes].map(({ id }) => id)).toEqual(ids)
  })

  test.each([
    ['quests', '湿地测绘', 'quests_search_terms_idx'],
    ['agents', 'ada', 'actors_search_terms_idx'],
  ])('a two-character Chinese search of %s uses the index', async (list, found, index) => {
    const start = guild.logs.length
    expect(await find(list, 'search: "测绘"')).toEqual([found])
    const { sql } = guild.logs.slice(start).find((entry) => /search_terms"? @>/.test(entry.sql))
    const plan = await guild.sql(`EXPLAIN ${withValues(sql)}`)
    expect(plan.map((row) => row['QUERY PLAN']).join('\n')).toContain(
      `Bitmap Index Scan on ${index}`,
    )
  })
})
