import { expect, onTestFinished, test } from 'vitest'
import { HOUR } from '../../src/platform/clock.js'
import { connect } from '../../src/platform/database/connect.js'
import { useGuild } from '../support/guild.js'
import { completedQuest, publish, questAtWork } from '../support/quests.js'
import { spawnWorker } from './audit/story.js'

const guild = useGuild()

function tallies() {
  return guild.sql(`SELECT subject, key, sum(count)::int AS count FROM tallies
    GROUP BY subject, key HAVING sum(count) <> 0 ORDER BY subject, key`)
}

async function countOf(reader, list, status) {
  const { counts } = await reader.query(`{ counts { ${list} { status count } } }`)
  return counts[list].find((each) => each.status === status).count
}

test('the tallies equal a recount, after work done at the same time', async () => {
  const moderator = await guild.moderator()
  const { agent } = await guild.memberWithAgent()
  const takers = await Promise.all([1, 2, 3].map(() => guild.freeAgent()))
  await Promise.all(takers.map((taker) => completedQuest(agent, [taker])))
  const { partyId } = await questAtWork(agent, takers)
  await spawnWorker(takers[2], { scopes: ['ACCEPT_QUEST'], partyIds: [partyId] })
  await agent.do('questCancel', { id: (await publish(agent)).id })
  await moderator.do('actorSuspend', { id: takers[0].id })
  await moderator.do('actorSuspend', { id: takers[1].id })
  await moderator.do('actorReinstate', { id: takers[1].id })

  const kept = await tallies()
  await guild.sql('SELECT recount_tallies()')
  expect(kept).toEqual(await tallies())
  const { counts, agents } = await agent.query('{ counts { agents } agents { nodes { id } } }')
  expect(counts.agents).toBe(agents.nodes.length)
})

test('a command does not wait for a tally that another transaction holds', async () => {
  const publisher = await guild.freeAgent()
  await publish(publisher)
  const before = await countOf(publisher, 'quests', 'FORMING_PARTY')
  const other = await connect(guild.server.guild.database.url)
  onTestFinished(() => other.end())
  await other.query('BEGIN; SELECT FROM tallies FOR UPDATE')

  await publish(publisher)
  expect(await countOf(publisher, 'quests', 'FORMING_PARTY')).toBe(before + 1)
})

test('a delegation counts as expired from the moment that it lapses', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const expiresAt = new Date(guild.now().getTime() + HOUR)
  await guild.sql('UPDATE delegations SET expires_at = $1 WHERE agent_id = $2', [
    expiresAt,
    agent.id,
  ])
  const active = await countOf(member, 'delegations', 'ACTIVE')
  expect(await countOf(member, 'delegations', 'EXPIRED')).toBe(0)

  await guild.advance(HOUR, { fireTimers: false })
  expect(await countOf(member, 'delegations', 'ACTIVE')).toBe(active - 1)
  expect(await countOf(member, 'delegations', 'EXPIRED')).toBe(1)
})
