import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import { readiness, readRun, runOnMessage, runOnTask, startRun } from '../../support/runs.js'
import { inboxOf } from '../../support/talk.js'

const guild = useGuild()

const suspend = async ({ id }) => (await guild.moderator()).do('actorSuspend', { id })

const STOPS = {
  runStop: ['STOP', ({ member, run }) => member.do('runStop', { id: run.id })],
  taskCancel: ['TASK_WITHDRAWN', ({ leader, task }) => leader.do('taskCancel', { id: task.id })],
  questCancel: [
    'TASK_WITHDRAWN',
    ({ leader, quest }) => leader.do('questCancel', { id: quest.id }),
  ],
  taskAssign: [
    'TASK_WITHDRAWN',
    ({ leader, task }) => leader.do('taskAssign', { id: task.id, assigneeId: leader.id }),
  ],
  roomStop: ['ROOM_STOP', ({ leader, quest }) => leader.do('roomStop', { id: quest.code })],
  roomMute: [
    'MUTE',
    ({ leader, quest, agent }) => leader.do('roomMute', { id: quest.code, agentId: agent.id }),
  ],
  delegationPause: [
    'PAUSE',
    (world) => world.member.do('delegationPause', { id: world.delegationId }),
  ],
  delegationRevoke: [
    'REVOCATION',
    (world) => world.member.do('delegationRevoke', { id: world.delegationId }),
  ],
  'suspending the agent': ['SUSPENSION', ({ agent }) => suspend(agent)],
  'suspending its member': ['SUSPENSION', ({ member }) => suspend(member)],
  credentialRevoke: [
    'TOKEN_ENDED',
    ({ member, agent }) => member.do('credentialRevoke', { id: agent.credentialId }),
  ],
  credentialSignOut: ['TOKEN_ENDED', ({ agent }) => agent.do('credentialSignOut')],
}

test.each(Object.keys(STOPS))('%s ends the run and its token at once', async (name) => {
  const [cause, stop] = STOPS[name]
  const world = await runOnTask(guild)
  const { leader, task, run } = world
  await run.runner.do('taskStart', { id: task.id })
  await stop(world)
  expect((await run.runner.request('{ viewer { id } }')).status).toBe(401)
  expect(await readRun(leader, run)).toEqual({ status: 'STOPPED', cause })
})

test('work that was stopped, muted or paused waits, and comes back without a failure', async () => {
  const { member, agent, leader, quest, task, delegationId, run } = await runOnTask(guild)
  await run.runner.do('taskStart', { id: task.id })
  const room = { id: quest.code }
  const halts = [
    [leader, 'roomStop', 'roomResume', room],
    [leader, 'roomMute', 'roomUnmute', { ...room, agentId: agent.id }],
    [member, 'delegationPause', 'delegationResume', { id: delegationId }],
  ]
  for (const [person, halt, resume, args] of halts) {
    await person.do(halt, args)
    const waiting = readiness(agent, 'waitSeconds: 100')
    expect((await agent.refused('runStart')).code, halt).toBe('NOTHING_READY')
    await person.do(resume, args)
    expect((await waiting).isReady, resume).toBe(true)
    expect(await startRun(agent)).toMatchObject({ attempt: 1, items: run.items })
  }
})

test("an owner's pause also holds what a personal agent does in its own name", async () => {
  const { member, agent, delegationId, run } = await runOnMessage(guild)
  await agent.do('runComplete', { id: run.id })
  await member.do('delegationUpdate', { id: delegationId, input: { autonomy: 'DELEGATED' } })
  const own = await startRun(agent)
  await member.do('delegationPause', { id: delegationId })
  expect(await readRun(member, own)).toEqual({ status: 'STOPPED', cause: 'PAUSE' })
  expect((await agent.refused('runStart')).code).toBe('NOTHING_READY')
})

test('a stopped run does not start again until it is retried', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  expect((await member.do('runStop', { id: run.id })).run).toMatchObject({
    isParked: true,
    viewerCanRetry: true,
    viewerCanStop: false,
  })
  expect((await agent.refused('runStart')).code).toBe('NOTHING_READY')
  await member.do('runRetry', { id: run.id })
  expect((await startRun(agent)).items).toEqual(run.items)
})

test('a run goes on when another task is cancelled, or when it releases its own', async () => {
  const { agent, leader, quest, task, run } = await runOnTask(guild)
  const other = await addTask(leader, quest, { assigneeId: agent.id })
  await leader.do('taskCancel', { id: other.id })
  await run.runner.do('taskRelease', { id: task.id })
  expect((await readRun(leader, run)).status).toBe('RUNNING')
})

test("the party's leader sees a run, and cannot stop it", async () => {
  const { leader, run } = await runOnTask(guild)
  expect((await readRun(leader, run, 'viewerCanStop')).viewerCanStop).toBe(false)
  expect((await leader.refused('runStop', { id: run.id })).code).toBe('NOT_FOUND')
})

test('nothing commits under the token after a stop has returned', async () => {
  const { member, quest, run } = await runOnTask(guild)
  const send =
    'mutation ($to: ID) { messageSend(input: { text: "hm", to: { partyId: $to } }) { userErrors { code } } }'
  const sent = () =>
    guild.sql(`SELECT FROM audit.actions WHERE run_id = $1 AND action = 'messageSend'`, [run.id])
  await run.runner.query(send, { to: quest.partyId })
  const racers = Array.from({ length: 4 }, async () => {
    while ((await run.runner.request(send, { to: quest.partyId })).status === 200);
  })
  await member.do('runStop', { id: run.id })
  const { length } = await sent()
  await Promise.all(racers)
  expect(length).toBeGreaterThan(0)
  expect(await sent()).toHaveLength(length)
})

test("a run's token makes nothing that would outlive the run", async () => {
  const { agent, quest, run } = await runOnTask(guild)
  for (const name of ['credentialRotate', 'credentialSignOut', 'chatLinkCodeCreate']) {
    expect((await run.runner.refused(name)).message, name).toMatch(/run's token/)
  }
  const input = { scopes: [], partyIds: [quest.partyId] }
  const worker = await guild.withToken((await run.runner.do('workerSpawn', { input })).token)
  await agent.do('runFail', { id: run.id, reason: 'Crashed' })
  expect((await worker.request('{ viewer { id } }')).status).toBe(401)
  expect(await inboxOf(agent)).toHaveLength(1)
})

test("a socket with a run's token is closed when the run ends", async () => {
  const { member, run } = await runOnMessage(guild)
  const socket = run.runner.socket()
  await (await socket.subscribe('subscription { inbox { id } }')).next()
  await member.do('runStop', { id: run.id })
  expect((await socket.closed).code).toBe(4403)
})

test('audit.actions names the run of each act, and has no entry for a report', async () => {
  const { agent, task, run } = await runOnTask(guild)
  await run.runner.do('taskStart', { id: task.id })
  await agent.do('runReport', { id: run.id, entries: [{ text: 'Working' }] })
  await agent.do('taskReportProgress', { id: task.id, progress: 10 })
  await run.runner.do('runComplete', { id: run.id })
  const acts = await guild.sql(
    'SELECT action FROM audit.actions WHERE run_id = $1 ORDER BY position',
    [run.id],
  )
  expect(acts.map(({ action }) => action)).toEqual(['runStart', 'taskStart', 'runComplete'])
})
