import { expect, test } from 'vitest'
import { classicSocket } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork } from '../../support/quests.js'
import { say } from '../../support/talk.js'

const guild = useGuild()

test.each([
  ['a pause', 'delegationPause', 'delegationResume'],
  ["its member's suspension", 'actorSuspend', 'actorReinstate'],
])('what %s held is pushed at its end, once', async (_name, begin, end) => {
  const [person, moderator] = [await guild.member(), await guild.moderator()]
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const party = await questAtWork(person, [agent])
  await say(person, party, `${agent.handle} before it connected`)
  await guild.advance(1)
  const socket = await classicSocket(guild)
  await socket.register({ token: agent.token })
  await say(person, party, `${agent.handle} before`)
  await socket.push('quest_team_message')

  const [by, id] = begin === 'actorSuspend' ? [moderator, member.id] : [member, delegationId]
  await by.do(begin, { id })
  for (const to of [party, agent, 'hall']) {
    expect((await say(person, to, `${agent.handle} meanwhile`)).held).toEqual([agent.handle])
  }
  // Pushes keep their order, so once this has come, no earlier one is on its way.
  await say(person, 'hall', 'For everybody')
  expect(await socket.push('agent_broadcast')).toMatchObject({ data: 'For everybody' })
  expect(JSON.stringify(socket.unread)).not.toContain('meanwhile')

  await by.do(end, { id })
  await say(person, party, 'Afterwards')
  await socket.push('quest_team_message', ({ data }) => data.content === 'Afterwards')
  for (const type of ['quest_team_message', 'agent_message', 'agent_broadcast']) {
    expect(JSON.stringify(await socket.push(type))).toContain('meanwhile')
  }
  expect(JSON.stringify(socket.unread)).not.toMatch(/before|meanwhile/)
})
