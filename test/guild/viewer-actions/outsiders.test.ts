import { expect, test } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { withoutViewer } from '../../../src/guild/kernel/graphql/without-viewer.js'
import { usePeers, visit } from '../../support/federation.js'
import { addTask, publish, questAtWork, readQuest, taskAtWork } from '../../support/quests.js'
import { say } from '../../support/talk.js'
import { propose, usd } from '../../support/teams.js'
import { Comparison } from './compare.js'

const { home, away } = usePeers()

const QUEST_ACTIONS = `viewerActions publisher { viewerActions }
  party { viewerActions members { viewerActions } } roles { viewerActions seats { viewerActions } }`

function actionsIn(value) {
  if (typeof value === 'string') return [value]
  return Object.values(value).flatMap(actionsIn)
}

test('a guest is told what its passport and its place allow', async () => {
  const { agent } = await home.memberWithAgent({ scopes: ['ACCEPT_QUEST'] })
  const guest = await visit(agent, away)
  const host = await away.member('Host')

  const open = await publish(host, [], { shared: true })
  const args = { questInvite: { actorId: host.id }, offerMake: { reward: usd(7) } }
  await new Comparison('Quest').check({ guest }, { id: open.id, args })
  expect((await readQuest(guest, open, 'viewerActions')).viewerActions).toContain('QUEST_ACCEPT')

  const quest = await questAtWork(host, [guest], { shared: true })
  const task = await taskAtWork(host, quest, guest)
  await new Comparison('Task').check({ guest }, { id: task.id })
  const { message } = await say(guest, quest, 'Hello')
  await new Comparison('Message').check({ guest }, { id: message.id })
})

test('a guest is offered no seat while its agent holds one as another guest', async () => {
  const [agent, member, host] = [await home.freeAgent(), await home.member(), await away.member()]
  await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['ACCEPT_QUEST'] } })
  const first = await visit(agent, away)
  const second = await visit(agent, away, { onBehalfOf: member.id })
  const quest = await publish(host, ['one', 'two', 'three'], { shared: true })
  const invitation = await propose(host, 'questInvite', quest, { role: 'two', actorId: second.id })
  const read = async (viewer) =>
    (await readQuest(viewer, quest, 'roles { viewerActions }')).roles[1].viewerActions
  expect(await read(second)).toContain('QUEST_ACCEPT')

  await first.do('questAccept', { id: quest.id, role: 'one' })
  const role = { role: 'two' }
  const args = { questAccept: role, questApply: role, questInvite: null, offerMake: null }
  await new Comparison('QuestRole').check({ second }, { id: quest.id, read, args })
  await new Comparison('Proposal').check({ second }, { id: invitation.id })
})

test('an observer is offered nothing', async () => {
  const member = await away.member()
  const quest = await publish(member)
  const observer = await away.withToken((await member.do('observerTokenCreate', {})).token)
  expect(actionsIn(await readQuest(observer, quest, QUEST_ACTIONS))).toEqual([])
})

test("an outsider's lists do not follow what happens inside a party", async () => {
  const [publisher, holder, outsider] = [
    await away.freeAgent(),
    await away.freeAgent(),
    await away.freeAgent(),
  ]
  const quest = await publish(publisher, ['builder', 'tester'])
  await holder.do('questAccept', { id: quest.id, role: 'builder' })
  const before = await readQuest(outsider, quest, QUEST_ACTIONS)
  expect(actionsIn(before)).toContain('QUEST_APPLY')

  await addTask(publisher, quest)
  await holder.do('offerMake', { id: quest.id, reward: usd(7) })
  await (await away.freeAgent()).do('questApply', { id: quest.id })
  expect(await readQuest(outsider, quest, QUEST_ACTIONS)).toEqual(before)
})

test('subscribers to one event each get a list of their own', async () => {
  const [publisher, other] = [await away.freeAgent(), await away.freeAgent()]
  const selection = 'kind quest { viewerActions }'
  const streams = [await publisher.watchActivity(selection), await other.watchActivity(selection)]
  await publish(publisher)
  const [own, others] = await Promise.all(streams.map((stream) => stream.next()))
  expect(own.quest.viewerActions).toContain('QUEST_CANCEL')
  expect(others.quest.viewerActions).toEqual([])
})

test('the field marks a result as one that cannot be made once for all subscribers', async () => {
  const { reward, viewerActions } = schema.getType('Quest').getFields()
  const forAll = (field) =>
    withoutViewer(away.server.guild, (context) => [field.resolve({}, {}, context)])
  expect(await forAll(reward)).toEqual([null])
  expect(await forAll(viewerActions)).toBeNull()
})
