import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { partyOf, takeInbox } from '../../support/talk.js'

const guild = useGuild()

async function closed({ person, agents: [agent], party }, input, answers) {
  const { id } = await taskAtWork(person, party, agent, input)
  await agent.do('taskComplete', { id })
  return agent.do('taskClose', { id, worthKeeping: true, ...answers })
}

async function search(reader, words) {
  const query =
    'query ($words: String) { lessons(search: $words) { nodes { title task { code } } } }'
  return (await reader.query(query, { words })).lessons.nodes
}

test('a completed task is closed once, and only with something to keep or with nothing claimed', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const { id } = await taskAtWork(person, party, ada)
  const answers = { id, pattern: 'Walk the shore', worthKeeping: true }
  expect((await ada.refused('taskClose', answers)).code).toBe('INVALID_TRANSITION')
  await ada.do('taskComplete', { id })
  expect((await bo.refused('taskClose', answers)).code).toBe('FORBIDDEN')
  expect((await ada.refused('taskClose', { ...answers, pattern: ' ' })).field).toEqual([
    'worthKeeping',
  ])

  await ada.do('taskClose', answers)
  expect((await readTask(bo, { id }, 'lesson { pattern pitfall }')).lesson).toEqual({
    pattern: 'Walk the shore',
    pitfall: null,
  })
  expect((await person.refused('taskClose', answers)).message).toContain('already closed')
})

test('lessons worth keeping are found by their party, and guild-wide ones by anyone', async () => {
  const team = await partyOf(guild, ['Ada'])
  const outsider = await guild.freeAgent()
  await closed(team, { title: '飞书接入' }, { pitfall: '令牌两小时过期' })
  await closed(team, { title: 'Shared', guildWideLessons: true }, { pattern: 'Cache the 令牌' })
  await closed(
    team,
    { title: 'Dropped', guildWideLessons: true },
    { pitfall: '令牌', worthKeeping: false },
  )

  expect((await search(team.agents[0], '令牌')).map((each) => each.title)).toEqual([
    '飞书接入',
    'Shared',
  ])
  expect(await search(team.person, 'CACHE 令牌')).toMatchObject([{ title: 'Shared' }])
  expect(await search(outsider, '令牌')).toEqual([{ title: 'Shared', task: null }])
})

test('lessons come with a later task like theirs, in another party, for those who may read them', async () => {
  const team = await partyOf(guild, ['Ada'])
  const [ada] = team.agents
  await closed(team, { title: 'Migrate the orders table' }, { pitfall: 'It locks' })
  await closed(team, { title: 'Migrate the billing table to Postgres' }, { pitfall: 'Rounding' })
  await closed(team, { title: 'Write the welcome page' }, { pattern: 'Be brief' })
  await closed(team, { title: '实现用户登录接口' }, { pattern: '先写测试' })

  const client = await guild.member()
  const party = await questAtWork(client, [ada])
  await takeInbox(ada)
  const tasks = []
  for (const title of ['Migrate billing to Postgres 18', '修复用户登录', 'Write the tests']) {
    tasks.push(await addTask(client, party, { title, assigneeId: ada.id }))
  }
  const items = await takeInbox(ada, 'id task { relatedLessons { pattern pitfall } }')
  expect(
    items.map(({ task }) => task.relatedLessons.map((each) => each.pitfall ?? each.pattern)),
  ).toEqual([['Rounding', 'It locks'], ['先写测试'], []])
  expect((await readTask(client, tasks[0], 'relatedLessons { id }')).relatedLessons).toEqual([])
})
