import { beforeAll, expect, test } from 'vitest'
import { TABLES } from '../../src/platform/database/generated/tables.js'
import { Prisma } from '../../src/platform/database/models.js'
import { readRows, rowOf } from '../../src/platform/database/rows.js'
import { useGuild } from '../support/guild.js'
import { questAtWork, taskAtWork } from '../support/quests.js'

const guild = useGuild()

beforeAll(async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  await member.do('delegationUpdate', { id: delegationId, input: { limits: { actsPerDay: 9 } } })
  const partner = await guild.freeAgent()
  const quest = await questAtWork(member, [agent, partner], {
    // More digits than a JSON number holds.
    reward: { amount: '123456789012345678.00000001', currency: 'USD' },
    deadline: '2099-12-31T18:00:00.123+08:00',
    tags: ['设计', 'a "quoted", {braced} \\ tag'],
  })
  const { partyId } = quest
  const task = await taskAtWork(member, quest, agent)
  await agent.do('workerSpawn', { input: { scopes: [], taskIds: [task.id] } })
  const text = `${agent.handle} ${partner.handle} 看看\n"this"`
  await member.do('messageSend', { input: { to: { partyId }, text } })
  const keywords = [{ agentId: agent.id, keywords: ['maps'] }]
  await member.do('roomConfigure', { id: partyId, input: { keywords } })
  const speakers = [agent, partner].map(({ id }) => ({ actorId: id }))
  await member.do('relayStart', { input: { partyId, topic: 'Boats?', speakers, rounds: 1 } })
  const moderator = await guild.moderator()
  await moderator.do('partyInspect', { id: partyId, reason: 'A complaint.' })
  await guild.server.guild.log.flush()
})

test('every model is read as Prisma reads it', async () => {
  const { prisma } = guild.server.guild.database
  // Background work changes these between the two reads.
  const changing = ['ServerPresence', 'Sighting', 'RateLimit']
  const kindsCompared = new Set()
  for (const [model, table] of Object.entries(TABLES)) {
    if (changing.includes(model)) continue
    const shape = rowOf(model, 'stored')
    const read = await readRows(prisma, shape)`
      SELECT ${shape.json} FROM ${Prisma.raw(table.name)} AS stored`
    const expected = await prisma[model].findMany()
    for (const row of expected) delete row.searchTerms

    expect(read, model).toHaveLength(expected.length)
    expect(read, model).toEqual(expect.arrayContaining(expected))
    for (const { field, kind } of table.columns) {
      if (read.some((row) => row[field] != null)) kindsCompared.add(kind)
    }
  }
  expect(kindsCompared).toEqual(
    new Set(['plain', 'json', 'list', 'time', 'day', 'decimal', 'bigint']),
  )
})
