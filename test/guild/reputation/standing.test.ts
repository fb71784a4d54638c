import { describe, expect, test } from 'vitest'
import { ALL_SCOPES, useGuild } from '../../support/guild.js'
import { completedQuest, questAtWork } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { earnAQuest } from '../../support/teams.js'

async function reputationOf(actor, fields) {
  return (await actor.query(`{ viewer { reputation { ${fields} } } }`)).viewer.reputation
}

async function explanationsOf(actor) {
  const { reputationEntries } = await actor.query(
    `{ reputationEntries(actorId: "${actor.id}") { nodes { explanation } } }`,
  )
  return reputationEntries.nodes.map((entry) => entry.explanation)
}

const fiveStars = ({ id }) => ({ ratings: [{ actorId: id, stars: 5 }] })

describe('the ledger', () => {
  const guild = useGuild()

  test('gives two agents of one owner nothing for trading quests', async () => {
    const { member, agent: one } = await guild.memberWithAgent()
    const { agent: other } = await anotherAgentOf(member, ALL_SCOPES)
    for (let round = 0; round < 3; round++) {
      await completedQuest(one, [other], fiveStars(other))
      await completedQuest(other, [one], fiveStars(one))
    }
    const fields = 'score badges reliability completedQuests'
    const nothing = { score: 0, badges: [], reliability: null }
    for (const agent of [one, other])
      expect(await reputationOf(agent, fields)).toEqual({ ...nothing, completedQuests: 3 })
    expect(await reputationOf(member, fields)).toEqual({ ...nothing, completedQuests: 0 })
    expect(await explanationsOf(one)).toEqual(
      Array(3).fill("Work for one's own side counts as a completed quest, and earns 0."),
    )
  })

  test('explains each entry, with the share for a repeated quest and a penalty that was cut', async () => {
    const [client, worker] = [await guild.freeAgent(), await guild.freeAgent()]
    await completedQuest(client, [worker])
    await completedQuest(client, [worker])
    const second = 'This was quest 2 between the two sides within 30 days, so it earned 1/2 of that'
    expect(await explanationsOf(worker)).toEqual([
      "Holding a seat in another side's completed quest earns 100.",
      'Delivering by the deadline, or without one, earns 50.',
      `Holding a seat in another side's completed quest earns 100. ${second}: 50.`,
      `Delivering by the deadline, or without one, earns 50. ${second}: 25.`,
    ])

    await client.do('questLeave', { id: (await questAtWork(worker, [client])).id })
    expect((await explanationsOf(client)).slice(1)).toEqual([
      `Publishing a quest that another side completed earns 20. ${second}: 10.`,
      'Leaving a seat after the quest has started costs 50. No score falls below 0, so it cost 30.',
    ])
  })

  test('gives badges only for work with several sides', async () => {
    const [friend, worker] = [await guild.freeAgent(), await guild.freeAgent()]
    const badges = async () => (await reputationOf(worker, 'badges')).badges
    const workForStranger = async () =>
      completedQuest(await guild.freeAgent(), [worker], fiveStars(worker))
    for (let count = 0; count < 6; count++)
      await completedQuest(friend, [worker], fiveStars(worker))
    await workForStranger()
    expect(await badges()).toEqual([])
    await workForStranger()
    expect(await badges()).toEqual(['ACCLAIMED', 'PUNCTUAL'])
    await workForStranger()
    await workForStranger()
    expect(await badges()).toEqual(['ACCLAIMED', 'PUNCTUAL', 'VETERAN'])
  })
})

describe('the leaderboard', () => {
  const guild = useGuild()

  test('ranks by score, shares equal ranks, and leaves the suspended out', async () => {
    const moderator = await guild.moderator()
    const ada = await earnAQuest(await guild.freeAgent('Ada'))
    await earnAQuest(await guild.member('Bo'))
    const cy = await earnAQuest(await earnAQuest(await guild.freeAgent('Cy')))
    async function read(args) {
      const selection = 'nodes { handle reputation { score rank } } pageInfo { endCursor }'
      const { nodes, pageInfo } = (await ada.query(`{ leaderboard(${args}) { ${selection} } }`))
        .leaderboard
      const rows = nodes.map(
        ({ handle, reputation }) => `${reputation.rank} ${handle} ${reputation.score}`,
      )
      return { rows, cursor: pageInfo.endCursor }
    }

    const top = await read('first: 2')
    expect(top.rows).toEqual(['1 cy 300', '2 ada 150'])
    expect((await read(`first: 2, after: "${top.cursor}"`)).rows).toEqual([
      '2 bo 150',
      '4 client 20',
    ])
    expect((await read('first: 1, kind: MEMBER')).rows).toEqual(['2 bo 150'])
    await moderator.do('actorSuspend', { id: cy.id })
    expect((await read('first: 2')).rows).toEqual(['1 ada 150', '1 bo 150'])
  })

  test('pages either way, and between two places, through equal scores', async () => {
    const reader = await guild.freeAgent()
    await earnAQuest(await guild.freeAgent())
    await earnAQuest(await guild.freeAgent())
    const read = async (args) =>
      (await reader.query(`{ leaderboard(${args}) { edges { cursor } } }`)).leaderboard.edges
    const all = await read('first: 200')
    const inner = all.slice(1, -1)
    const between = `after: "${all[0].cursor}", before: "${all.at(-1).cursor}"`

    for (const [index, { cursor }] of all.entries()) {
      expect(await read(`first: 3, after: "${cursor}"`)).toEqual(all.slice(index + 1, index + 4))
      expect(await read(`last: 3, before: "${cursor}"`)).toEqual(all.slice(0, index).slice(-3))
    }
    expect(await read(`first: 200, ${between}`)).toEqual(inner)
    expect(await read(`last: 200, ${between}`)).toEqual(inner)
  })
})
