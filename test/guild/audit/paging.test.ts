import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'

const guild = useGuild()

test('entries that are visible for several reasons come once each, in order, either way', async () => {
  const { member, agent } = await guild.memberWithAgent()
  for (const publisher of [agent, member, await guild.freeAgent(), agent, member]) {
    await publish(publisher)
  }
  const read = async (args) =>
    (await member.query(`{ auditEntries(${args}) { edges { cursor node { action } } } }`))
      .auditEntries.edges
  const all = await read('first: 200')
  const positions = all.map(({ cursor }) => Number(atob(cursor).split(':')[1]))

  expect(all.filter(({ node }) => node.action === 'questPublish')).toHaveLength(4)
  expect(positions).toEqual([...new Set(positions)].toSorted((one, other) => one - other))
  for (const [index, { cursor }] of all.entries()) {
    expect(await read(`first: 2, after: "${cursor}"`)).toEqual(all.slice(index + 1, index + 3))
    expect(await read(`last: 2, before: "${cursor}"`)).toEqual(all.slice(0, index).slice(-2))
  }
})
