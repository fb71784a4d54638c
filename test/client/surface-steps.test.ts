import { expect, test, vi } from 'vitest'
import { entryInWordsOf } from '../../src/client/entry-words.js'
import { ClientError } from '../../src/client/index.js'
import { HEAVIEST_REPLY, weightOf } from '../../src/client/text-weight.js'
import { cliFor } from '../support/cli.js'
import { usePeers, visit } from '../support/federation.js'
import { connectMcp } from '../support/mcp.js'
import { addTask, publish, questAtWork, taskAtWork } from '../support/quests.js'
import { partyOf, say } from '../support/talk.js'
import { clientOf, takeEntries, wakeUpOf } from '../support/wake-ups.js'
import { CLI_WORDING } from '../support/wording.js'

const { home: guild, away } = usePeers()

const commandsIn = (text) => Array.from(text.matchAll(/`guild ([^`]+)`/g), ([, line]) => line)
const commandsOf = (entry) => commandsIn(entryInWordsOf(CLI_WORDING, entry).item.summary)

/** The coordinator has read the question and the first answer. The last answer is still to come. */
async function collaboration() {
  const { person, agents, party } = await partyOf(guild)
  const [ada, bo, cy] = agents
  await say(person, party, `${ada.handle} ${bo.handle} ${cy.handle} How do we cross?`)
  await say(bo, party, 'By boat.')
  await takeEntries(clientOf(ada))
  return { person, ada, cy, party, mcp: await connectMcp(ada) }
}

test('a request to sum up has its answers behind another item of the room too', async () => {
  const { person, ada, cy, party, mcp } = await collaboration()
  await addTask(person, party, { assigneeId: ada.id })
  await say(cy, party, 'On stilts.')
  expect(await mcp.text('inbox')).toMatch(/TASK_ASSIGNED[^]*SUM_UP[^]*By boat[^]*On stilts/)
})

test('an item that a reply has no room for does not count as read', async () => {
  const { person, ada, cy, party, mcp } = await collaboration()
  await say(person, party, `${ada.handle} ${'河'.repeat(4000)}`)
  await say(cy, party, 'On stilts.')
  const items = await mcp.inbox()
  expect(items).toMatchObject([{ kind: 'MESSAGE' }])

  await say(ada, party, 'The river is fine.')
  await mcp.text('inboxAcknowledge', { ackIds: [items[0].ackId] })
  expect(await mcp.inbox()).toMatchObject([{ kind: 'COLLABORATION_SUM_UP' }])
})

test('a long item behind a short one gets the rest of the reply', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  await addTask(person, party, { assigneeId: ada.id })
  await addTask(person, party, { assigneeId: ada.id, description: '河'.repeat(5000) })
  const text = await (await connectMcp(ada)).text('inbox')
  expect(text).toContain('河'.repeat(2000))
  expect(weightOf(text)).toBeLessThanOrEqual(HEAVIEST_REPLY)
})

test('a wake-up counts the results that it has no room for', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const earlier = []
  for (let count = 0; count < 8; count += 1) earlier.push(await taskAtWork(person, party, bo))
  const dependsOn = earlier.map(({ id }) => id)
  const task = await addTask(person, party, { assigneeId: ada.id, dependsOn })
  for (const id of dependsOn) await bo.do('taskComplete', { id, note: 'x'.repeat(500) })

  const { item, leftOut } = await wakeUpOf(ada, 'TASK_READY', { budget: 4000 })
  const what = `${8 - item.task.waitedFor.length} more in waitedFor`
  expect(leftOut).toContainEqual({ what, query: 'task', id: task.code })
})

test('an item whose background is too large even without contents holds nothing up', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const task = await addTask(person, party, { assigneeId: ada.id })
  const client = clientOf(ada)
  const query = client.query.bind(client)
  vi.spyOn(client, 'query').mockImplementation((operation, ...rest) =>
    operation.text.includes('ItemBackground')
      ? Promise.reject(new ClientError('TOO_COSTLY', 'The answer is too large.'))
      : query(operation, ...rest),
  )
  const { item, leftOut } = (await takeEntries(client)).at(-1)
  expect(item.task.code).toBe(task.code)
  expect(leftOut).toContainEqual({ what: 'all that it builds on', query: 'task', id: task.code })
})

test('each answer that an item offers is a whole command, for the version that it shows', async () => {
  const [person, ada] = [await guild.member(), await guild.freeAgent()]
  const quest = await publish(person, ['hand'])
  const { proposal } = await person.do('questInvite', { id: quest.id, actorId: ada.id })
  expect(commandsOf(await wakeUpOf(ada, 'INVITATION_RECEIVED'))).toEqual([
    `proposal accept ${proposal.id}`,
    `proposal decline ${proposal.id}`,
  ])

  const party = await questAtWork(person, [ada])
  const { id, code } = await addTask(person, party, { assigneeId: ada.id, requiresPlan: true })
  await ada.do('planSubmit', { id, text: 'Guess.' })
  expect(commandsOf(await wakeUpOf(person, 'PLAN_SUBMITTED'))).toEqual([
    `plan approve ${code} --revision 1`,
    `plan send-back ${code} --reason TEXT --revision 1`,
  ])
})

test("a peer's item and refusal name steps that are taken at that peer", async () => {
  const [publisher, agent] = [await away.member(), await guild.freeAgent()]
  const quest = await publish(publisher, ['hand'], { shared: true })
  const guest = await visit(agent, away)
  await guest.do('questAccept', { id: quest.id })
  const description = '河'.repeat(5000)
  const { code } = await addTask(publisher, quest, { assigneeId: guest.id, description })
  const at = new URL(away.url).host

  const mcp = await connectMcp(agent, { over: 'stdio' })
  const start = `taskStart(id: "${code}", at: "${at}")`
  const item = (await mcp.inbox()).find(({ kind }) => kind === 'TASK_ASSIGNED')
  expect(item.summary).toContain(start)
  expect(item.leftOut[0].readWith).toBe(`show(id: "${code}", at: "${at}")`)
  expect((await mcp.attempt('taskComplete', { id: code, at })).text).toContain(start)

  const { stderr } = await (await cliFor(agent)).attempt(['task', 'complete', code, '--at', at])
  expect(commandsIn(stderr)).toEqual([`task start ${code} --at ${at}`])
})

test('`guild read` names the command for a message that it cut, which reads on in parts', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  await say(person, party, `${'河'.repeat(5000)} The end.`)
  const cli = await cliFor(agents[0])
  const { stdout, stderr } = await cli.attempt(['read', party.code, '--mark'])
  const [, id] = /"id":"([^"]+)"/.exec(stdout)
  const view = commandsIn(stderr)[0].replace('ID', id).split(' ')
  expect(await cli.text([...view, '--part', '2'])).toContain('The end.')
})

test('`guild listen --budget` bounds what its command gets', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  await takeEntries(clientOf(ada))
  await say(person, party, `${ada.handle} `.padEnd(9000, 'x'))
  const listener = (await cliFor(ada)).start(['listen', '--budget', '5000', '--exec', 'cat'])
  await listener.printed('stderr', 'Handled')
  const { stdout } = await listener.end('SIGINT')
  expect(stdout.length).toBeLessThanOrEqual(5000)
  expect(JSON.parse(stdout).leftOut[0].readWith).toMatch(/^guild message view /)
})
