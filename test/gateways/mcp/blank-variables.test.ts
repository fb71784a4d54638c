import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { publish, readQuest } from '../../support/quests.js'

const guild = useGuild()

test('`read` and `act` leave out what is blank, and null in an update clears', async () => {
  const agent = await guild.freeAgent()
  const quest = await publish(agent, ['scout'], {
    description: 'Kept',
    deadline: '2090-01-01T00:00:00Z',
  })
  const mcp = await connectMcp(agent)
  const filter = { publisherId: agent.handle, after: '', first: null, status: '' }
  expect(await mcp.call('read', { name: 'quests', arguments: filter })).toHaveLength(1)

  const input = { title: 'New', description: '', reward: '', deadline: null }
  await mcp.call('act', { name: 'questUpdate', arguments: { id: quest.code, revision: '', input } })
  expect(await readQuest(agent, quest, 'title description deadline')).toEqual({
    title: 'New',
    description: 'Kept',
    deadline: null,
  })
})
