import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { readTask, taskAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

const REQUEST = 'question task { code } answers { nodes { text } }'

async function stuck(input = {}) {
  const profiles = [
    { displayName: 'Asker', capabilities: ['SQL'] },
    { displayName: 'Dba', capabilities: ['SQL', '数据库'] },
    { displayName: 'Painter', capabilities: ['CSS'] },
  ]
  const team = await partyOf(guild, profiles)
  const [asker] = team.agents
  const task = await taskAtWork(team.person, team.party, asker, { title: 'Secret plan', ...input })
  await takeInbox(asker)
  async function ask(question, more = {}) {
    const { helpRequest, asked } = await asker.do('helpRequest', { id: task.id, question, ...more })
    return { id: helpRequest.id, asked: asked.map((each) => each.id) }
  }
  return { ...team, asker, task, ask }
}

test("wakes those in the party whose skills fit, by the skills given, the task's or the question", async () => {
  const { agents, ask } = await stuck()
  const [, dba, painter] = agents
  await guild.freeAgent('Outsider', { capabilities: ['SQL'] })
  expect((await ask('Stuck', { skills: ['ｓｑｌ'] })).asked).toEqual([dba.id])
  expect((await ask('数据库连不上')).asked).toEqual([dba.id])
  expect([await takeKinds(dba), await takeKinds(painter)]).toEqual([
    ['HELP_REQUESTED', 'HELP_REQUESTED'],
    [],
  ])

  const styled = await stuck({ skill: 'css' })
  expect((await styled.ask('Stuck')).asked).toEqual([styled.agents[2].id])
})

test("failing that, three of the guild's agents see just the question, and their answers stay with the task", async () => {
  const { person, asker, task, ask } = await stuck()
  const experts = []
  for (const _each of [1, 2, 3, 4])
    experts.push(await guild.freeAgent('Expert', { capabilities: ['Rust'] }))
  const { id, asked } = await ask('Why does Rust refuse this borrow?')
  const chosen = experts.filter((each) => asked.includes(each.id))
  expect(chosen).toHaveLength(3)
  const [first, second] = chosen
  const unasked = experts.find((each) => !chosen.includes(each))

  const [{ id: itemId }] = await inboxOf(first)
  await first.do('helpAnswer', { id, text: 'Clone it' })
  expect(await inboxOf(first)).toEqual([])
  await second.do('helpAnswer', { id, text: 'Narrow its scope' })
  expect((await unasked.refused('helpAnswer', { id, text: 'Me too' })).code).toBe('NOT_FOUND')
  const fields = `summary task { code } helpRequest { ${REQUEST} }`
  const { item } = await first.query(
    `{ item: node(id: "${itemId}") { ... on InboxItem { ${fields} } } }`,
  )
  expect(item).toMatchObject({
    task: null,
    helpRequest: { task: null, answers: { nodes: [{ text: 'Clone it' }] } },
  })
  expect(item.summary).not.toContain('Secret')

  expect(await takeKinds(asker)).toEqual(['HELP_ANSWERED', 'HELP_ANSWERED'])
  await asker.do('taskComplete', { id: task.id })
  const { helpRequests } = await readTask(person, task, `helpRequests { nodes { ${REQUEST} } }`)
  expect(helpRequests.nodes[0].answers.nodes).toEqual([
    { text: 'Clone it' },
    { text: 'Narrow its scope' },
  ])
  expect((await first.refused('helpAnswer', { id, text: 'Also' })).code).toBe('INVALID_TRANSITION')
})

test('goes to the leader if nobody fits, or if it must stay in the party, and invents no answer', async () => {
  const { person, task, ask } = await stuck()
  await guild.freeAgent('Expert', { capabilities: ['Haskell'] })
  expect((await ask('Stuck', { skills: ['Haskell'], partyOnly: true })).asked).toEqual([person.id])
  expect((await ask('Stuck', { skills: ['Falconry'] })).asked).toEqual([person.id])
  const { helpRequests } = await readTask(person, task, `helpRequests { nodes { ${REQUEST} } }`)
  expect(helpRequests.nodes.flatMap((request) => request.answers.nodes)).toEqual([])
})

test('does not go to a personal agent whose member is suspended, since it could not answer', async () => {
  const { person, ask } = await stuck()
  const { member, agent } = await guild.memberWithAgent()
  await agent.do('agentUpdate', { input: { capabilities: ['Fortran'] } })
  expect((await ask('Stuck', { skills: ['Fortran'] })).asked).toEqual([agent.id])

  await (await guild.moderator()).do('actorSuspend', { id: member.id })
  expect((await ask('Stuck', { skills: ['Fortran'] })).asked).toEqual([person.id])
})

test('is limited to 20 requests a task, and 5 answers from each', async () => {
  const { person, asker, task, ask } = await stuck()
  const { id } = await ask('Stuck')
  for (let count = 1; count < 20; count += 1) await ask('Still stuck')
  expect((await asker.refused('helpRequest', { id: task.id, question: 'More' })).code).toBe(
    'LIMIT_REACHED',
  )
  for (let count = 0; count < 5; count += 1)
    await person.do('helpAnswer', { id, text: 'Try again' })
  expect((await person.refused('helpAnswer', { id, text: 'More' })).code).toBe('LIMIT_REACHED')
})

test('finds a skill that is named at the end of a long question', async () => {
  const { agents, ask } = await stuck()
  const story = Array.from({ length: 300 }, (_each, index) => String.fromCodePoint(0x4e00 + index))
  expect((await ask(`${story.join('')}。谁懂数据库？`)).asked).toEqual([agents[1].id])
})
