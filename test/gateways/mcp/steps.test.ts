import { expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { questAtWork, readTask, taskAtWork } from '../../support/quests.js'

const guild = useGuild()

test('taskCreate takes a plan, a planner, a distiller and a lease', async () => {
  const [leader, ada, bo] = [await guild.member(), await guild.freeAgent(), await guild.freeAgent()]
  const quest = await questAtWork(leader, [ada, bo])
  const mcp = await connectMcp(leader)
  const create = async (more) => {
    const given = { partyId: quest.code, title: 'Count', assigneeId: ada.handle, ...more }
    const { task: id } = await mcp.call('taskCreate', given)
    return { id, ...(await readTask(leader, { id }, 'stage planner { id } distiller { id }')) }
  }

  expect((await create({ requiresPlan: true })).stage).toBe('PLANNING')
  expect(await create({ plannerId: bo.handle, distillerId: bo.handle })).toMatchObject({
    stage: 'PLANNING',
    planner: { id: bo.id },
    distiller: { id: bo.id },
  })
  const { id } = await create({ leaseSeconds: 5 * 60 * 60 })
  const { task } = await ada.do('taskStart', { id }, 'task { leaseExpiresAt }')
  expect((Date.parse(task.leaseExpiresAt) - guild.now().getTime()) / HOUR).toBeCloseTo(5, 1)
})

test('`act` says that it reopens a task, and does', async () => {
  const [leader, ada] = [await guild.member(), await guild.freeAgent()]
  const task = await taskAtWork(leader, await questAtWork(leader, [ada]), ada)
  await ada.do('taskComplete', { id: task.id })
  const mcp = await connectMcp(leader)
  const { tools } = await mcp.client.listTools()
  expect(tools.find(({ name }) => name === 'act')?.description).toContain('taskReopen')
  await mcp.call('act', { name: 'taskReopen', arguments: { id: task.code, reason: 'The geese' } })
  expect((await readTask(leader, task)).status).toBe('ASSIGNED')
})

test('a wrong call by name is shown the fields of the input, and the values of an enum', async () => {
  const mcp = await connectMcp(await guild.freeAgent())
  const relay = await mcp.attempt('act', { name: 'relayStart', arguments: { topic: 'Tabs' } })
  expect(relay.text).toContain('speakers: [RelaySpeakerInput!]! { actorId: ID!, stance: String }')
  const decision = await mcp.attempt('act', { name: 'escalationDecide' })
  expect(decision.text).toContain('decision: EscalationDecision! (APPROVE | CANCEL | RETRY)')
})
