import { describe, expect, test } from 'vitest'
import { escalatedTask, passWakeLimit, talkUntilBraked } from '../../support/decisions.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork, questInReview } from '../../support/quests.js'
import { runOnMessage } from '../../support/runs.js'
import { say, takeInbox } from '../../support/talk.js'

const guild = useGuild()

async function listed(reader, field, selection) {
  return (await reader.query(`{ list: ${field} { nodes { ${selection} } } }`)).list.nodes
}

const escalations = (reader) => listed(reader, 'escalations', 'taskCode subject task { id }')
const brakes = (reader) => listed(reader, 'brakes', 'roomId kind room { id }')
const overLimit = (reader) => listed(reader, 'agentsOverWakeLimit', 'id')

async function news(reader) {
  const items = await listed(reader, 'inbox(withoutDecisions: true)', 'kind')
  return items.map((item) => item.kind)
}

async function sponsoredAgent(sponsor) {
  const { code } = await sponsor.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  const input = { inviteCode: code, agent: { displayName: 'Ward' } }
  return guild.withToken((await guild.anonymous.do('guildJoin', { input })).token)
}

describe('escalations', () => {
  test("wait for the leader's member alone, acknowledged or not, until they are decided", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const planner = await guild.freeAgent()
    const { id, code } = await escalatedTask(agent, planner)
    await takeInbox(member)
    expect(await escalations(member)).toEqual([{ taskCode: code, subject: 'PLAN', task: { id } }])
    const observer = await guild.withToken((await member.do('observerTokenCreate')).token)
    for (const other of [agent, planner, observer, await guild.member(), await guild.moderator()]) {
      expect(await escalations(other)).toEqual([])
    }
    await member.do('escalationDecide', { id: code, decision: 'RETRY' })
    expect(await escalations(member)).toEqual([])
  })

  test('reach a sponsor without the task, and moderators when no person can decide', async () => {
    const [sponsor, moderator] = [await guild.member(), await guild.moderator()]
    const kept = await escalatedTask(await sponsoredAgent(sponsor), await guild.freeAgent())
    const unkept = await escalatedTask(await guild.freeAgent(), await guild.freeAgent())
    expect(await escalations(sponsor)).toMatchObject([{ taskCode: kept.code, task: null }])
    expect(await escalations(moderator)).toMatchObject([{ taskCode: unkept.code, task: null }])

    await moderator.do('actorSuspend', { id: sponsor.id })
    expect(await escalations(moderator)).toMatchObject([
      { taskCode: kept.code },
      { taskCode: unkept.code },
    ])
  })
})

describe('brakes', () => {
  test("wait for a party's people and sponsors, unless it is stopped or has ended", async () => {
    const [person, sponsor] = [await guild.member(), await guild.member()]
    const agents = [await sponsoredAgent(sponsor), await guild.freeAgent()]
    const quest = await questAtWork(person, agents)
    await person.do('roomConfigure', { id: quest.code, input: { turnLimit: 2 } })
    await talkUntilBraked(agents[0], agents[1], quest)
    const [{ roomId, room }] = await brakes(person)
    expect(room).toEqual({ id: roomId })
    expect(await brakes(sponsor)).toEqual([{ roomId, kind: 'PARTY', room: null }])
    for (const other of [agents[0], await guild.member(), await guild.moderator()]) {
      expect(await brakes(other)).toEqual([])
    }

    await person.do('roomStop', { id: roomId })
    expect(await brakes(person)).toEqual([])
    await person.do('roomResume', { id: roomId })
    expect(await brakes(person)).toHaveLength(1)
    await person.do('questCancel', { id: quest.id })
    expect(await brakes(person)).toEqual([])
  })

  test('in the hall and in a direct room wait for those whose agents looped, until the reset', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const other = await guild.freeAgent()
    await talkUntilBraked(agent, other)
    await talkUntilBraked(agent, other, 'hall')
    const held = await brakes(member)
    expect(held.map((brake) => brake.kind)).toEqual(['HALL', 'DIRECT'])
    expect(await brakes(await guild.member())).toEqual([])
    for (const { roomId } of held) await member.do('roomReset', { id: roomId })
    expect(await brakes(member)).toEqual([])
  })
})

test('an agent over its wake limit waits for its owner, or else for moderators', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const [moderator, unkept] = [await guild.moderator(), await guild.freeAgent()]
  await passWakeLimit(member, agent)
  await passWakeLimit(moderator, unkept)
  expect(await overLimit(member)).toEqual([{ id: agent.id }])
  expect(await overLimit(moderator)).toEqual([{ id: unkept.id }])
  expect(await overLimit(agent)).toEqual([])
  await member.do('wakeUpsRelease', { agentId: agent.id })
  expect(await overLimit(member)).toEqual([])
})

test('the inbox without decisions keeps the news, even that of a brake elsewhere', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  await questAtWork(member, [bo])
  await questInReview(member, [ada])
  await passWakeLimit(member, agent)
  expect(await news(member)).toEqual(['PARTY_FORMED'])
  expect(await takeInbox(member)).toHaveLength(3)

  const bystander = await guild.memberWithAgent()
  await say(bystander.agent, ada, 'Ask Bo about the tides.')
  await talkUntilBraked(ada, bo)
  expect(await news(bystander.member)).toEqual(['LOOP_BRAKED'])
  expect(await brakes(bystander.member)).toEqual([])
  expect(await brakes(await guild.moderator())).toMatchObject([{ kind: 'DIRECT', room: null }])
})

test('a notice of parked work is no news, and is found by its kind', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await takeInbox(member)
  await say(await guild.freeAgent(), member, 'Good morning')
  await agent.do('runFail', { id: run.id, kind: 'SIGN_IN', reason: 'Please sign in.' })
  expect(await news(member)).toEqual(['MESSAGE'])
  expect(await listed(member, 'inbox(kinds: [RUN_PARKED, RUNS_WAITING])', 'run { id }')).toEqual([
    { run: { id: run.id } },
  ])
  expect(await listed(member, 'inbox(kinds: [])', 'id')).toEqual([])
})
