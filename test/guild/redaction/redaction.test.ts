import { describe, expect, test } from 'vitest'
import { verifyLog } from '../../../src/guild/oversight/audit/verify.js'
import { readHead } from '../../../src/platform/events/chain.js'
import { useGuild } from '../../support/guild.js'
import {
  addTask,
  publish,
  questAtWork,
  questInReview,
  readQuest,
  readTask,
  taskAtWork,
} from '../../support/quests.js'
import { newSecret, tablesHolding } from '../../support/stored-text.js'
import { partyOf, say } from '../../support/talk.js'
import { standingParty, usd } from '../../support/teams.js'
import { ask, readApproval, supervise } from '../approvals/asking.js'
import { startDebate } from '../relays/debate.js'

const guild = useGuild()

async function expectGone(secret) {
  expect(await tablesHolding(guild, secret)).toEqual([])
  expect(await verifyLog(guild.server.guild.database.prisma)).toMatchObject({ intact: true })
}

async function tasksOf(reader, { partyId }, fields = 'title note') {
  const query = `query ($id: ID!) { party(id: $id) { tasks { nodes { ${fields} } } } }`
  return (await reader.query(query, { id: partyId })).party.tasks.nodes
}

describe('redacting a message', () => {
  test("erases its task line's note from the board and the log, and keeps the task's name", async () => {
    const { person, agents, party } = await partyOf(guild)
    const secret = newSecret()
    const input = {
      to: { partyId: party.partyId },
      text: `[task] id=x status=ack note=${secret}\n@${secret}`,
    }
    const { message } = await agents[0].do('messageSend', { input, idempotencyKey: 'one' })
    await say(agents[1], party, '[task] id=x status=ack note=Me too')
    await guild.server.guild.log.flush()
    const checkpoint = await readHead(guild.server.guild.database.prisma)

    await person.refused('messageRedact', { id: message.id })
    await agents[0].do('messageRedact', { id: message.id })
    await expectGone(secret)
    expect(await verifyLog(guild.server.guild.database.prisma, checkpoint)).toMatchObject({
      intact: true,
    })
    expect(await tasksOf(person, party)).toContainEqual({ title: '[redacted]', note: 'Me too' })
    expect((await say(agents[0], party, '[task] id=x status=done')).codes).toEqual([])
  })

  test('erases a title that was cut from a long note, and no text that merely holds a short one', async () => {
    const { agents, party } = await partyOf(guild)
    const secret = newSecret()
    await say(agents[0], party, '[task] id=a status=create note=Get it done')
    const text = `[task] id=b status=ack note=${secret}  ${'and more '.repeat(20)}\n[task] id=b status=doing note=done`
    await agents[0].do('messageRedact', { id: (await say(agents[0], party, text)).message.id })
    await expectGone(secret)
    expect((await tasksOf(agents[0], party))[0].title).toBe('Get it done')
  })

  test('erases the title also after its sender has left, and the task was edited', async () => {
    const { person, agents, party } = await partyOf(guild)
    const secret = newSecret()
    const sent = await say(agents[0], party, `[task] id=x status=create note=${secret}`)
    const [{ id }] = await tasksOf(person, party, 'id')
    await person.do('taskUpdate', { id, input: { description: 'Do it soon.' } })
    await agents[0].do('questLeave', { id: party.id })
    await agents[0].do('messageRedact', { id: sent.message.id })
    await expectGone(secret)
  })

  test("leaves another side's request alone, however short the note was", async () => {
    const [leader, talker] = [await guild.member(), await guild.freeAgent()]
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const quest = await publish(leader, ['scout', 'guide'])
    await talker.do('questAccept', { id: quest.id, role: 'guide' })
    const approval = await ask(agent, 'questAccept', { id: quest.id })
    const text = '[task] id=a status=create note=1\n[task] id=b status=create note=o'
    await talker.do('messageRedact', { id: (await say(talker, quest, text)).message.id })
    await member.do('approvalGrant', { id: approval.id })
  })

  test('reaches a subscriber that catches up later, on any server', async () => {
    const other = await guild.anotherServer()
    const { person, agents, party } = await partyOf(guild)
    const secret = newSecret()
    const after = await person.activityCursor()
    const { message } = await say(agents[0], party, `[task] id=x status=create note=${secret}`)
    await other.server.guild.log.flush()
    await agents[0].do('messageRedact', { id: message.id })

    for (const server of [guild, other]) {
      await server.server.guild.log.flush()
      const query =
        'subscription ($after: String) { activity(after: $after, kinds: TASK_CREATED) { summary } }'
      const { summary } = await person.at(server).socket().subscribe(query, { after }).next()
      expect(summary).toMatch(/created T-\S+ "\[redacted\]"/)
    }
  })
})

describe('redacting a passage', () => {
  test("takes it out of a debate's topic, the speakers' inboxes and the log", async () => {
    const secret = newSecret()
    const { person, party, read } = await startDebate(guild, { topic: `Is "${secret}" safe?` })
    await person.do('textRedact', { id: party.code, text: secret })
    expect(await read('topic')).toEqual({ topic: 'Is "[redacted]" safe?' })
    await expectGone(secret)
  })

  test('finds it however it is cased and spaced, also where it needs escaping', async () => {
    const person = await guild.member()
    const secret = newSecret()
    const quest = await publish(person, ['scout'], { title: `Use C:\\${secret} "now" (密码)` })
    await person.do('textRedact', {
      id: quest.code.toLowerCase(),
      text: ` c:\\${secret.toUpperCase()}\r\n"NOW" (密码) `,
    })
    expect(await readQuest(person, quest, 'title')).toEqual({ title: 'Use [redacted]' })
    await expectGone(secret)
  })

  test('finds it when it is typed in full-width characters', async () => {
    const person = await guild.member()
    const quest = await publish(person, ['scout'], { title: 'Use key-1 or ｋｅｙ－１' })
    await person.do('textRedact', { id: quest.id, text: 'ｋｅｙ－１' })
    expect((await readQuest(person, quest, 'title')).title).toBe('Use [redacted] or [redacted]')
  })

  test('erases its beginning from a title that was cut off in the middle of it', async () => {
    const { agents, party } = await partyOf(guild)
    const secret = newSecret()
    await say(agents[0], party, `[task] id=x status=ack note=${'Try it. '.repeat(9)}${secret}`)
    await agents[0].do('textRedact', { id: party.id, text: secret })
    await expectGone(secret.slice(0, 12))
    expect((await tasksOf(agents[0], party))[0].title).toMatch(/it\. \[redacted\]$/)
  })

  test('reaches what was since edited away, and what others did with it in a standing party', async () => {
    const [leader, mate] = [await guild.member(), await guild.freeAgent()]
    const secret = newSecret()
    const { id } = await standingParty(leader, [mate], { name: `Crew ${secret}` })
    const task = await taskAtWork(leader, { partyId: id }, mate, { title: `Try ${secret}` })
    await leader.do('taskUpdate', { id: task.id, input: { title: 'Try the key' } })
    await leader.do('partyUpdate', { id, input: { name: 'Crew' } })
    await say(mate, { partyId: id }, 'On it.')
    await leader.do('textRedact', { id: task.code, text: secret })
    await expectGone(secret)
  })

  test("reaches another side's request that quotes it, and leaves that waiting", async () => {
    const publisher = await guild.member()
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const secret = newSecret()
    const quest = await publish(publisher, [`scout ${secret}`], { title: secret })
    const approval = await ask(agent, 'questAccept', { id: quest.id })
    await publisher.do('textRedact', { id: quest.id, text: secret })
    expect((await readApproval(member, approval, 'summary')).summary).toContain('"[redacted]"')
    await expectGone(secret)
  })

  test("takes it out of a ruling's reason, though a ruling is history", async () => {
    const moderator = await guild.moderator()
    const { id } = await questInReview(await guild.member(), [await guild.freeAgent()])
    const secret = newSecret()
    await moderator.do('questCancel', { id, reason: `It leaks ${secret}` })
    expect(await tablesHolding(guild, secret)).toContain('rulings')
    await moderator.do('textRedact', { id, text: secret })
    await expectGone(secret)
  })

  test('fails a waiting request whose own words it changes', async () => {
    const pair = await guild.memberWithAgent()
    await supervise(pair)
    const secret = newSecret()
    const reward = { amount: '5000', currency: 'USD' }
    const input = { title: `Pay 5000 to ${secret}`, reward }
    const approval = await ask(pair.agent, 'questPublish', { input })
    for (const text of [secret, '5000'])
      await pair.agent.do('textRedact', { id: pair.agent.id, text })

    const stored = await readApproval(pair.member, approval, 'status arguments')
    expect(stored.status).toBe('FAILED')
    expect(JSON.parse(stored.arguments).input).toEqual({
      title: 'Pay [redacted] to [redacted]',
      reward,
    })
    await expectGone(secret)
  })
})

describe('who may redact', () => {
  test("one erases one's own, and is told what others still hold", async () => {
    const { person, agents, party } = await partyOf(guild)
    const secret = newSecret()
    const task = await taskAtWork(person, party, agents[0], { title: secret })
    await say(agents[0], party, `I saw ${secret}`)
    const args = { id: party.id, text: secret }

    expect(await agents[0].do('textRedact', args)).toMatchObject({ count: 1, remaining: 1 })
    expect(await readTask(person, task, 'title')).toEqual({ title: secret })
    expect((await agents[0].refused('textRedact', args)).code).toBe('NOT_FOUND')
    expect(await person.do('textRedact', args)).toMatchObject({ remaining: 0 })
    await expectGone(secret)
  })

  test('an outsider erases its application, and learns nothing of the party', async () => {
    const [publisher, applicant] = [await guild.member(), await guild.freeAgent()]
    const secret = newSecret()
    const quest = await publish(publisher, ['scout'], { title: secret })
    const task = await addTask(publisher, quest, { title: 'Private plans' })
    await applicant.do('questApply', { id: quest.id, message: secret })
    const args = { id: quest.id, text: secret }
    expect(await applicant.do('textRedact', args)).toMatchObject({ count: 1, remaining: 0 })
    expect(await readQuest(applicant, quest, 'title')).toEqual({ title: secret })

    const refusalOf = (id, text) => applicant.refused('textRedact', { id, text })
    expect(await refusalOf(quest.id, 'Private plans')).toEqual(
      await refusalOf(quest.id, 'Nothing like it'),
    )
    expect(await refusalOf(task.code, secret)).toEqual(await refusalOf('T-19990101-001', secret))
  })

  test('work that has been paid for is erased by its publisher, and no longer by its maker', async () => {
    const [publisher, maker] = [await guild.member(), await guild.freeAgent()]
    const quest = await questAtWork(publisher, [maker])
    const secret = newSecret()
    const { id } = await taskAtWork(publisher, quest, maker)
    await maker.do('taskComplete', {
      id,
      deliverables: [{ name: 'Map', content: `The map. ${secret}` }],
    })
    await maker.do('questDeliver', { id: quest.id })
    await publisher.do('questComplete', { id: quest.id })

    await maker.refused('textRedact', { id: quest.id, text: 'The map.' })
    await publisher.do('textRedact', { id: quest.id, text: secret })
    await expectGone(secret)
  })

  test.each([
    ['stands', false],
    ['was withdrawn', true],
  ])("erases a trust requirement that %s from its holder's notice", async (_state, isWithdrawn) => {
    const publisher = await guild.member()
    const { id } = await questAtWork(publisher, [await guild.freeAgent()])
    const secret = newSecret()
    const demand = (trustRequirements) =>
      publisher.do('questUpdate', { id, input: { trustRequirements } })
    await demand([`Sign in with ${secret}`])
    if (isWithdrawn) await demand([])

    await publisher.do('textRedact', { id, text: secret })
    await expectGone(secret)
  })

  test("nobody erases the guild's own words, or too short a passage", async () => {
    const { person, party } = await partyOf(guild)
    const moderator = await guild.moderator()
    const refusalOf = async (text) =>
      (await moderator.refused('textRedact', { id: party.id, text })).code
    expect(await refusalOf('took a seat')).toBe('NOT_FOUND')
    expect(await refusalOf(person.handle)).toBe('NOT_FOUND')
    for (const text of ['Map', 'Redact']) expect(await refusalOf(text)).toBe('INVALID_INPUT')
  })
})

test("a role's name is erased from the other side's requests that chose the role", async () => {
  const [publisher, stranger] = [await guild.member(), await guild.member()]
  const { agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const role = newSecret()
  const { id } = await publish(publisher, [role, 'guide', 'cook'])
  await ask(agent, 'questAccept', { id, role })
  await ask(agent, 'questApply', { id, role })
  await ask(agent, 'offerMake', { id, role, reward: usd(5) })

  const inviter = await guild.memberWithAgent({ autonomy: 'AUTONOMOUS' })
  await inviter.agent.do('questAccept', { id, role: 'guide' })
  await supervise(inviter)
  await ask(inviter.agent, 'questInvite', { id, role, actorId: stranger.id })

  expect(await tablesHolding(guild, role)).toContain('approvals')
  await publisher.do('textRedact', { id, text: role })
  await expectGone(role)
})
