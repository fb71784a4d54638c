import { beforeAll, expect, test } from 'vitest'
import * as guildTables from '../../src/guild/kernel/tables.js'
import { Prisma } from '../../src/platform/database/models.js'
import { readRows } from '../../src/platform/database/rows.js'
import { eventRow } from '../../src/platform/events/table.js'
import { useGuild } from '../support/guild.js'
import { questAtWork, taskAtWork } from '../support/quests.js'

const guild = useGuild()
const tables = { ...guildTables, eventRow }

/** For each shape, its table and its model. */
const SOURCES = {
  actorRow: ['actors', 'actor'],
  memberRow: ['members', 'member'],
  agentRow: ['agents', 'agent'],
  workerRow: ['workers', 'worker'],
  credentialRow: ['credentials', 'credential'],
  delegationRow: ['delegations', 'delegation'],
  inspectionRow: ['inspections', 'inspection'],
  questRow: ['quests', 'quest'],
  roleRow: ['quest_roles', 'questRole'],
  seatRow: ['seats', 'seat'],
  partyRow: ['parties', 'party'],
  rosterRow: ['party_members', 'partyMember'],
  taskRow: ['tasks', 'task'],
  roomRow: ['rooms', 'room'],
  roomAgentRow: ['room_agents', 'roomAgent'],
  messageRow: ['messages', 'message'],
  inboxItemRow: ['inbox_items', 'inboxItem'],
  relayRow: ['relays', 'relay'],
  turnRow: ['relay_turns', 'relayTurn'],
  collaborationRow: ['collaborations', 'collaboration'],
  eventRow: ['events', 'event'],
}

beforeAll(async () => {
  const { member, agent } = await guild.memberWithAgent()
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

test('every shape is compared', () => {
  const shapes = Object.keys(tables).filter((name) => name.endsWith('Row'))
  expect(Object.keys(SOURCES).toSorted()).toEqual(shapes.toSorted())
})

test.each(Object.entries(SOURCES))('%s reads what Prisma reads', async (name, [table, model]) => {
  const { prisma } = guild.server.guild.database
  const shape = Reflect.get(tables, name)('stored')
  const read = await readRows(prisma, shape)`
    SELECT ${shape.json} FROM ${Prisma.raw(table)} AS stored`
  const expected = await prisma[model].findMany()
  for (const row of expected) delete row.searchTerms

  expect(read.length).toBeGreaterThan(0)
  expect(read).toHaveLength(expected.length)
  expect(read).toEqual(expect.arrayContaining(expected))
})
