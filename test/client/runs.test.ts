import { describe, expect, test, vi } from 'vitest'
import { mutations, RunFailure, serveInbox } from '../../src/client/index.js'
import { useGuild } from '../support/guild.js'
import { command, PROJECT, setRule, waitingFor } from '../support/permissions.js'
import { addTask } from '../support/quests.js'
import { inboxOf, partyOf, readRoom, say, until } from '../support/talk.js'
import { aborted, runsOf, serving } from './serving.js'

const guild = useGuild()

async function woken() {
  const [sender, agent] = [await guild.freeAgent(), await guild.freeAgent()]
  await say(sender, agent, 'Wake up')
  return { sender, agent }
}

describe('serveRuns', () => {
  test("makes one run of a room's items, with its transcript, its cost and a token of its own", async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const task = await addTask(person, party, { assigneeId: ada.id })
    await say(person, party, `${ada.handle} Please hurry`)
    let seen
    async function handle(run) {
      seen = {
        token: run.token,
        taskId: run.taskId,
        kinds: run.entries.map(({ item }) => item.kind),
      }
      for (const text of ['My token is ', run.token.slice(0, 30), run.token.slice(30), '!']) {
        run.stream({ kind: 'MESSAGE', text })
      }
      run.reportUsage({ cost: { amount: 0.013499999999999998, currency: 'USD' }, inputTokens: 7 })
      await run.guild.mutate(mutations.taskStart, { id: task.id })
      await run.guild.mutate(mutations.taskComplete, { id: task.id })
    }
    const loop = await serving(ada, handle, { drivesModel: true, program: 'Scribe' })
    const { id } = await loop.outcome()

    expect(seen).toMatchObject({ taskId: task.id, kinds: ['TASK_ASSIGNED', 'MESSAGE'] })
    expect((await runsOf(ada))[0]).toMatchObject({
      status: 'SUCCEEDED',
      program: 'Scribe',
      cost: { amount: '0.0135', currency: 'USD' },
      inputTokens: 7,
      entries: [{ kind: 'MESSAGE', text: 'My token is [redacted]!' }],
    })
    expect(JSON.stringify(loop.sent)).not.toContain(seen.token.slice(-20))
    expect(await readRoom(ada, party.code, 'unread')).toEqual({ unread: 0 })
    const acts = await guild.sql('SELECT action FROM audit.actions WHERE run_id = $1', [id])
    expect(acts).toContainEqual({ action: 'taskComplete' })
  })

  test('stores a report once though its answer is lost, and outlasts usage that is refused', async () => {
    const { agent } = await woken()
    const loop = await serving(agent, async (run) => {
      await until(() => loop)
      loop.link.answersToLose = 1
      run.report({ text: 'Once' })
      await until(() => loop.link.answersToLose === 0)
      run.report({ text: 'Later' })
      run.reportUsage({ cost: { amount: 1, currency: '' } })
    })
    await loop.outcome()
    const [{ status, cost, entries }] = await runsOf(agent)
    expect([status, cost]).toEqual(['SUCCEEDED', null])
    expect(entries.map(({ title, text }) => title ?? text)).toEqual([
      'Once',
      'Later',
      'Not recorded',
    ])
  })

  test('sends a flood in a few reports, and still records the error after it', async () => {
    const { agent } = await woken()
    const loop = await serving(agent, (run) => {
      for (let count = 0; count < 1000; count += 1) run.stream({ text: 'flood '.repeat(10_000) })
      throw new Error('It drowned.')
    })
    await loop.outcome()
    const [run] = await runsOf(agent)
    expect(run).toMatchObject({ status: 'FAILED', reason: 'It drowned.', isTranscriptCut: true })
    expect(run.entries.at(-1)).toMatchObject({ kind: 'ERROR', text: 'It drowned.' })
    expect(loop.sent.filter(({ query }) => query.includes('runReport')).length).toBeLessThan(10)
  })

  test('aborts the signal of a run that is stopped, and still records what it cost', async () => {
    const { member, agent } = await guild.memberWithAgent()
    await say(member, agent, 'Wake up')
    const loop = await serving(agent, async (run) => {
      await Promise.all([aborted(run.signal), member.do('runStop', { id: run.id })])
      run.reportUsage({ cost: { amount: '2.50', currency: 'USD' } })
      run.signal.throwIfAborted()
    })
    expect(await loop.outcome()).toMatchObject({
      failure: { reason: 'Someone stopped the run.' },
      recorded: { status: 'STOPPED', cause: 'STOP' },
    })
    expect(Number((await runsOf(agent))[0].cost.amount)).toBe(2.5)
  })

  test('gives its items back, with no failure, when the loop is ended', async () => {
    const { agent } = await woken()
    const loop = await serving(agent, async (run) => {
      await until(() => loop)
      loop.stop()
      run.signal.throwIfAborted()
    })
    await loop.ended
    expect(await runsOf(agent)).toMatchObject([{ status: 'STOPPED', cause: 'INTERRUPTED' }])
    expect((await agent.do('runStart', {}, 'run { attempt }')).run.attempt).toBe(1)
  })

  test('takes a run for lost when the guild has been out of reach for too long', async () => {
    const { agent } = await woken()
    const loop = await serving(agent, async (run) => {
      await until(() => loop)
      loop.link.cut()
      const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 100_000)
      await aborted(run.signal)
      later.mockRestore()
      loop.link.mend()
      run.signal.throwIfAborted()
    })
    expect((await loop.outcome()).failure.reason).toContain('has not heard of the run')
  })

  test('asks for permission without the token in it, and takes only a yes for a yes', async () => {
    const { member, agent } = await guild.memberWithAgent()
    await setRule(member, agent, {
      kind: 'EXECUTE',
      pattern: 'curl',
      isPrefix: true,
      directory: PROJECT,
    })
    await say(member, agent, 'Wake up')
    const answers = []
    const loop = await serving(agent, async (run) => {
      for (const text of [
        'curl home',
        `curl ${run.token}`,
        'rm notes',
        'x'.repeat(30_000),
        'reboot',
      ]) {
        answers.push(await run.askPermission(command(text)))
      }
    })
    async function asked(text) {
      const isIt = ({ permission }) => permission.targets[0] === text
      return (await until(async () => (await waitingFor(member)).find(isIt))).id
    }
    await member.do('approvalGrant', { id: await asked('curl [redacted]') })
    await member.do('approvalDeny', { id: await asked('rm notes'), note: 'I need those.' })
    await asked('reboot')
    await member.do('runStop', { id: (await runsOf(agent))[0].id })
    await loop.outcome()

    expect(answers).toEqual([true, true, false, false, false])
    expect(JSON.stringify(loop.sent)).not.toContain('eyJ')
    expect((await runsOf(agent))[0].entries[0]).toMatchObject({ text: 'I need those.' })
  })

  test('waits after a quota error, and says so once', async () => {
    const { sender, agent } = await woken()
    await say(sender, agent, 'And this')
    const attempts = []
    function handle({ attempt }) {
      if (attempts.push(attempt) > 1) return
      throw new RunFailure('No credit.', { kind: 'QUOTA', retryAfterSeconds: 2 })
    }
    const loop = await serving(agent, handle)
    await loop.outcome(2)
    expect(attempts).toEqual([1, 1])
    expect(loop.obstacles).toEqual([expect.stringContaining('wait'), undefined])
  })
})

describe('serveInbox', () => {
  test('makes a run of each item, and never repeats one whose task the handler left untouched', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    await addTask(person, party, { assigneeId: ada.id })
    await say(person, party, `${ada.handle} Hello`)
    const seen = []
    const handle = ({ item }, run) => seen.push([item.kind, run.id])
    await (await serving(ada, handle, { serve: serveInbox })).outcome(2)

    const runs = await runsOf(ada)
    expect(runs.map(({ cause }) => cause)).toEqual(['UNTOUCHED', null])
    expect(seen).toEqual([
      ['TASK_ASSIGNED', runs[0].id],
      ['MESSAGE', runs[1].id],
    ])
    expect(await inboxOf(ada)).toEqual([])
  })

  test("serves a member's inbox, which has no runs", async () => {
    const [sender, member] = [await guild.freeAgent(), await guild.member()]
    await say(sender, member, 'Hello')
    const runs = []
    await serving(member, (_entry, run) => runs.push(run), { serve: serveInbox })
    await until(async () => (await inboxOf(member)).length === 0)
    expect(runs).toEqual([undefined])
  })

  test("ends for an observer's token, whose refusal is no suspension", async () => {
    const { token } = await (await guild.moderator()).do('observerTokenCreate', { label: 'Wall' })
    const loop = await serving({ guild, token }, () => {}, { serve: serveInbox })
    await expect(loop.ended).rejects.toMatchObject({ code: 'FORBIDDEN' })
  })
})
