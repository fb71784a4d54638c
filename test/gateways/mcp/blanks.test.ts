import { expect, test } from 'vitest'
import { mutations, queries } from '../../../src/client/generated/operations.js'
import { withoutBlankVariables } from '../../../src/gateways/mcp/blanks.js'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { readQuest } from '../../support/quests.js'

const guild = useGuild()

test.each(['', ' \u3000', null])('an optional argument of %j is one left out', async (blank) => {
  const [agent, other] = [await guild.freeAgent(), await guild.freeAgent()]
  const mcp = await connectMcp(agent)
  const filters = { search: blank, skills: [blank], after: blank, part: blank }
  expect(await mcp.call('quests', { ...filters, mine: blank })).toEqual(await mcp.call('quests'))
  await mcp.text('agents', filters)
  await mcp.text('inbox', { waitSeconds: blank })
  await mcp.text('context', { room: 'hall', after: blank })
  await mcp.text('read', { name: 'viewer', arguments: blank })
  const message = { to: other.handle, text: 'Hello', replyToId: blank, quiet: blank, key: blank }
  expect((await mcp.call('messageSend', message)).woke).toMatchObject([{ handle: other.handle }])

  const { quest } = await mcp.call('questPublish', {
    title: 'Map',
    deadline: blank,
    reward: { amount: blank, currency: blank },
    roles: [{ name: 'scout', count: blank, skills: blank }, { name: blank }],
  })
  expect(
    await readQuest(agent, { id: quest }, 'deadline reward { amount } roles { name count }'),
  ).toEqual({ deadline: null, reward: null, roles: [{ name: 'scout', count: 1 }] })

  expect((await mcp.attempt('questPublish', { title: blank })).text).toMatch(
    /^INVALID_INPUT: title: It is required, and not blank/,
  )
  const halfAReward = { title: 'Map', reward: { amount: '5', currency: blank } }
  expect((await mcp.attempt('questPublish', halfAReward)).text).toContain('reward.currency')
})

test.each([
  [queries.tasks, { after: '', first: null, status: [] }, { status: [] }],
  [mutations.inviteCreate, { input: { role: '' } }, { input: {} }],
  [
    mutations.messageSend,
    { input: { text: ' Hi ', to: { hall: true, partyId: '' }, collaboration: {}, quiet: null } },
    { input: { text: ' Hi ', to: { hall: true }, collaboration: {} } },
  ],
  [
    mutations.questUpdate,
    { revision: null, input: { title: '', description: '', deadline: null, tags: [] } },
    { input: { deadline: null, tags: [] } },
  ],
  [
    mutations.delegationUpdate,
    { input: { limits: { actsPerDay: null, maxReward: '' }, scopes: [null] } },
    { input: { limits: { actsPerDay: null } } },
  ],
  [
    mutations.roomConfigure,
    { input: { defaultResponderId: null } },
    { input: { defaultResponderId: null } },
  ],
])('variables lose their blanks, but null in an update stays: %#', (operation, given, sent) => {
  expect(withoutBlankVariables(operation, given)).toEqual(sent)
})
