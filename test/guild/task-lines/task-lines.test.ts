import { beforeAll, describe, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask } from '../../support/quests.js'
import { destination, partyOf, say, takeInbox } from '../../support/talk.js'

const guild = useGuild()

const SIGNALS =
  'signals { task { id status note isSlot parent { id alias title status } } error { code message } }'

async function send(sender, to, text) {
  const input = { to: destination(to), text }
  return sender.do('messageSend', { input }, SIGNALS)
}

/** Sends one line that must be applied, and returns its task. */
async function signal(sender, party, fields) {
  const { signals } = await send(sender, party, `[task] ${fields}`)
  expect(signals).toMatchObject([{ error: null }])
  return signals[0].task
}

async function refusal(sender, party, fields) {
  return (await send(sender, party, `[task] ${fields}`)).signals[0].error
}

test('two agents drive one task through their slots, under an alias of their party', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const opened = await signal(ada, party, 'id=T-0227-1 status=ack note=已收到，开始执行')
  expect(opened).toMatchObject({
    isSlot: true,
    parent: { alias: 'T-0227-1', title: '已收到，开始执行' },
  })

  const steps = [
    [bo, 'status=in_progress note=正在实现', 'IN_PROGRESS', 'IN_PROGRESS'],
    [ada, 'status=blocked note=No map', 'BLOCKED', 'BLOCKED'],
    [ada, 'status=done note=完成，43/43测试通过', 'COMPLETED', 'IN_PROGRESS'],
    [bo, 'status=review_ok', 'COMPLETED', 'COMPLETED'],
  ]
  for (const [agent, fields, status, overall] of steps) {
    const slot = await signal(agent, party, `id=T-0227-1 ${fields}`)
    expect(slot, fields).toMatchObject({
      status,
      parent: { id: opened.parent.id, status: overall },
    })
  }
  expect((await readTask(person, opened, 'note')).note).toBe('完成，43/43测试通过')

  const elsewhere = await partyOf(guild, ['Cy'])
  const same = await signal(elsewhere.agents[0], elsewhere.party, 'id=T-0227-1 status=create')
  expect(same).toMatchObject({ status: 'OPEN', parent: null })
})

describe('the grammar', () => {
  let team
  let count = 0
  beforeAll(async () => {
    team = await partyOf(guild, ['Ada'])
  })

  test.each([
    ['[task] id=ID status=accepted', 'ASSIGNED', null],
    ['[task] id=ID status=in-progress', 'IN_PROGRESS', null],
    ['[task] id=ID status=doing note="in quotes"', 'IN_PROGRESS', 'in quotes'],
    ['[task] id=ID status=waiting', 'BLOCKED', 'No reason was given.'],
    ['[task] id=ID status=completed note=a=b id=c', 'COMPLETED', 'a=b id=c'],
    ['[task] status=finished id=ID', 'COMPLETED', null],
    ['Hello\r\n  [TASK]\tID=ID Status = DONE NOTE=“好了”\r\nBye', 'COMPLETED', '好了'],
    ['［ｔａｓｋ］　ｉｄ＝ID　ｓｔａｔｕｓ＝ｄｏｎｅ　ｎｏｔｅ＝完成，Ａ', 'COMPLETED', '完成，Ａ'],
    ['【task】id=ID status=done', 'COMPLETED', null],
  ])('reads %j', async (line, status, note) => {
    count += 1
    await signal(team.person, team.party, `id=n${count} status=new`)
    const text = line.replace(/(?<=[=＝])ID/, `n${count}`)
    const { signals } = await send(team.agents[0], team.party, text)
    expect(signals).toMatchObject([{ error: null, task: { status, note } }])
  })

  test.each([
    ['[task] id=x', /needs both id/],
    ['[task]', /needs both id/],
    ['[task] id=x note=done status=done', /before any note/],
    ['[task] id=x status=frozen', /"frozen" is no status/],
    ['[task] id=x id=y status=ack', /id twice/],
    ['[task] id=x status=ack owner=me', /"owner=me" is none of/],
    ['[task] id=nowhere status=done', /Only create or ack opens one/],
    ['[task] id=N1 status=ack', /differs only in letter case from "n1"/],
    ['[task] id=n1 status=create', /already names T-/],
    ['[task] id=n1 status=rework', /No slot of .* waits for a review/],
    ['[task] id=n1 status=done attempt=one', /attempt must be a whole number/],
    [`[task] id=${'x'.repeat(101)} status=ack`, /at most 100/],
    ['- [task] id=x status=ack', /must begin its line/],
    ['```\n[task] id=x status=ack\n```', /in a code block/],
  ])('reports %j, and stores the message', async (text, cause) => {
    expect(await say(team.agents[0], team.party, text)).toMatchObject({
      message: { text },
      warnings: [{ code: 'SIGNAL_NOT_APPLIED', message: expect.stringMatching(cause) }],
    })
  })

  test('leaves prose alone, reports a line outside a party, and refuses more than 20', async () => {
    const [ada] = team.agents
    expect((await say(ada, team.party, 'Use [task] lines, please')).signals).toEqual([])
    expect((await say(ada, 'hall', '[task] id=x status=ack')).codes).toEqual(['SIGNAL_NOT_APPLIED'])
    const input = { to: destination(team.party), text: '[task] id=x status=ack\n'.repeat(21) }
    expect((await ada.refused('messageSend', { input })).code).toBe('INVALID_INPUT')
  })
})

test('each line stands alone and whole, with its own audit entries', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const mine = await addTask(person, party, { assigneeId: ada.id })
  const theirs = await addTask(person, party, { assigneeId: bo.id })
  const early = await addTask(person, party, { dependsOn: [theirs.id] })
  const text = [theirs, early, mine].map(
    ({ code }) => `[task] id=${code.toLowerCase()} status=done`,
  )

  const { signals } = await send(ada, party, text.join('\n'))
  expect(signals.map(({ line, error }) => [line, error?.code])).toEqual([
    [1, 'TASK_TAKEN'],
    [2, 'INVALID_TRANSITION'],
    [3, undefined],
  ])
  expect((await readTask(person, early)).status).toBe('OPEN')
  const trail = await guild.sql(
    "SELECT action || ' ' || outcome AS act FROM audit.actions WHERE actor_id = $1 AND action LIKE 'task%' ORDER BY position",
    [ada.id],
  )
  expect(trail.map((row) => row.act)).toEqual([
    'taskStart denied',
    'taskStart denied',
    'taskStart allowed',
    'taskComplete allowed',
  ])
})

test("a line has only its sender's authority", async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const party = await questAtWork(await guild.member(), [agent])
  const change = (input) => member.do('delegationUpdate', { id: delegationId, input })
  await change({ scopes: [] })
  expect((await refusal(agent, party, 'id=a status=ack')).code).toBe('SCOPE_MISSING')

  await change({ scopes: ['ACCEPT_QUEST'], autonomy: 'SUPERVISED' })
  expect((await refusal(agent, party, 'id=a status=ack')).code).toBe('APPROVAL_REQUIRED')
  const [{ approval }] = await takeInbox(member, 'id approval { id }')
  await member.do('approvalGrant', { id: approval.id })
  expect((await signal(agent, party, 'id=a status=done')).parent.status).toBe('COMPLETED')
})

test('a review by lines wakes each hand once, even if the message mentions them too', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const { code } = await addTask(person, party, { assigneeId: ada.id, reviewerId: bo.id })
  const sent = await say(ada, party, `[task] id=${code} status=done\n${bo.handle} have a look`)
  expect(sent.woke).toEqual([bo.handle])
  expect(await takeInbox(bo)).toMatchObject([
    { kind: 'TASK_SUBMITTED', message: { id: sent.message.id } },
  ])

  expect((await refusal(ada, party, `id=${code} status=approved`)).code).toBe('FORBIDDEN')
  expect((await signal(bo, party, `id=${code} status=rejected note=Add a scale`)).status).toBe(
    'ASSIGNED',
  )
  await signal(ada, party, `id=${code} status=done`)
  expect((await refusal(bo, party, `id=${code} status=review_ok attempt=1`)).code).toBe('STALE')
  expect((await signal(bo, party, `id=${code} status=review-ok`)).status).toBe('COMPLETED')
})

test('a result after a lapsed lease is refused, and a repeated message moves nothing twice', async () => {
  const { agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const input = { to: destination(party), text: '[task] id=a status=ack\n[task] id=a status=doing' }
  const first = await ada.do('messageSend', { input, idempotencyKey: 'once' })
  expect((await ada.do('messageSend', { input, idempotencyKey: 'once' })).signals).toEqual(
    first.signals,
  )

  await guild.advance(HOUR, { fireTimers: false })
  expect((await refusal(ada, party, 'id=a status=done')).code).toBe('INVALID_TRANSITION')
  expect((await signal(ada, party, 'id=a status=doing')).status).toBe('IN_PROGRESS')
  expect((await signal(ada, party, 'id=a status=done')).parent.status).toBe('COMPLETED')
})

test.each(['taskCancel', 'taskAssign'])(
  'a result for a slot that was lost by %s is late, and opens no new one',
  async (mutation) => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo, cy] = agents
    const task = await addTask(person, party, { assigneeIds: [ada.id, bo.id] })
    const slot = await signal(ada, party, `id=${task.code} status=doing`)
    await person.do(mutation, {
      id: slot.id,
      ...(mutation === 'taskAssign' && { assigneeId: cy.id }),
    })
    expect(await refusal(ada, party, `id=${task.code} status=done`)).toMatchObject({
      code: 'STALE',
    })

    await signal(ada, party, `id=${task.code} status=ack`)
    expect((await signal(ada, party, `id=${task.code} status=done`)).status).toBe('COMPLETED')
  },
)

test('code that opens and closes on one line does not hide the lines after it', async () => {
  const { agents, party } = await partyOf(guild, ['Ada'])
  const { signals } = await send(agents[0], party, '```npm test```\r\n[task] id=tests status=ack')
  expect(signals).toMatchObject([{ error: null }])
})
