import { expect, test } from 'vitest'
import { HEAVIEST_REPLY, weightOf } from '../../../src/client/text-weight.js'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { addTask, taskAtWork } from '../../support/quests.js'
import { readToTheEnd } from '../../support/reading-on.js'
import { partyOf } from '../../support/talk.js'

const guild = useGuild()

const lines = (count) => Array.from({ length: count }, (_, line) => `第 ${line} 行`).join('\n')

async function bounded(mcp, name, args) {
  const { text } = await mcp.attempt(name, args)
  expect(weightOf(text)).toBeLessThanOrEqual(HEAVIEST_REPLY)
  return text
}

test('`show` reaches every character of a deliverable, whichever server answers', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const task = await taskAtWork(person, party, ada)
  const deliverables = [
    { name: 'Long', content: lines(4000) },
    { name: 'Short', content: 'Done.' },
  ]
  await ada.do('taskComplete', { id: task.id, deliverables })
  const surfaces = [await connectMcp(ada), await connectMcp(ada.at(await guild.anotherServer()))]
  async function ask(id, part) {
    return JSON.parse(await bounded(surfaces.reverse()[0], 'show', { id, part }))
  }

  expect(await ask(task.code, undefined)).toMatchObject({
    status: 'COMPLETED',
    attempt: 1,
    deliverables: [{ content: expect.stringContaining('[cut: ') }, { content: 'Done.' }],
  })
  expect(await readToTheEnd((part) => ask(task.code, part))).toMatchObject({ deliverables })
  expect((await readToTheEnd((part) => ask(party.code, part))).party).toMatchObject({
    deliverables,
  })
})

test('a long reply to an act keeps its attempt, and sends the reader to a tool that only reads', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const description = lines(2000)
  const { code } = await addTask(person, party, { assigneeId: ada.id, description })
  const mcp = await connectMcp(ada)
  await bounded(mcp, 'inbox', {})
  expect(JSON.parse(await bounded(mcp, 'taskStart', { id: code }))).toMatchObject({
    task: code,
    attempt: 1,
    leaseExpiresAt: expect.any(String),
    description: expect.stringMatching(/do not call again: `show` or `read` has the rest\]$/),
  })
  const ask = (part) =>
    mcp.call('read', { name: 'tasks', arguments: { partyId: party.code }, part })
  expect(await readToTheEnd(ask)).toMatchObject([{ description }])

  const { tools } = await mcp.client.listTools()
  for (const { name, inputSchema, annotations } of tools) {
    expect('part' in inputSchema.properties, name).toBe(annotations.readOnlyHint === true)
  }
})

test('a refusal that repeats a huge argument is bounded too', async () => {
  const mcp = await connectMcp(await guild.freeAgent())
  const huge = '长'.repeat(50_000)
  expect(await bounded(mcp, 'whoami', { [huge]: 1 })).toMatch(/^INVALID_INPUT: .*Call it again/)
  const call = { name: 'questPublish', arguments: { input: { title: 'Map', deadline: huge } } }
  expect(await bounded(mcp, 'act', call)).toMatch(/^BAD_USER_INPUT: .*It takes questPublish/s)
})
