import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { ask } from './asking.js'

const guild = useGuild()

async function listed(reader, filter) {
  const { approvals } = await reader.query(`{ approvals(${filter}) { nodes { id } } }`)
  return approvals.nodes.map(({ id }) => id)
}

test('approvals are listed by agent and by cause, and only to those who see them', async () => {
  const one = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const other = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { id } = await ask(one.agent, 'questPublish', { input: { title: 'Map the marsh' } })
  await ask(other.agent, 'questPublish', { input: { title: 'Buy a boat' } })
  const ofAgent = `agentId: "${one.agent.handle}"`

  expect(await listed(await guild.moderator(), ofAgent)).toEqual([id])
  expect(await listed(other.member, ofAgent)).toEqual([])
  expect(await listed(one.member, 'cause: [SUPERVISED, NO_RULE]')).toEqual([id])
  expect(await listed(one.member, 'cause: [NO_RULE]')).toEqual([])
})
