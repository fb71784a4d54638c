import { expect, test } from 'vitest'
import { agentWithTask, costOf } from '../../cli/running.js'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { say } from '../../support/talk.js'

const guild = useGuild()

test.each(['stdio', 'http'])(
  "over %s, the tools work under a run's token until it ends",
  async (over) => {
    const { owner, agent, task, start } = await agentWithTask(guild)
    const run = await start()
    await say(owner, agent, 'For the next run')
    const tools = await connectMcp({ guild, token: run.token }, { over })
    expect((await tools.call('whoami')).handle).toBe(agent.handle)

    const inbox = await tools.text('inbox', { waitSeconds: 50 })
    expect(inbox).toMatch(/^You are in a run/)
    expect(inbox).toContain(task.code)
    expect(inbox).not.toMatch(/ackId|For the next run/)
    const [, id] = /^{"id":"(.+?)"/m.exec(inbox)
    expect(await tools.text('inboxAcknowledge', { ackIds: [id] })).toContain('end your turn')

    await tools.call('taskStart', { id: task.code })
    await tools.call('taskComplete', { id: task.code })
    await run.complete()
    if (over === 'http') await expect(tools.attempt('whoami')).rejects.toThrow()
    else expect((await tools.attempt('whoami')).text).toMatch(/^UNAUTHENTICATED: .*stop now/)
  },
)

test('a run is seen, stopped and summed through the tools that there are', async () => {
  const { owner, agent, task, start } = await agentWithTask(guild)
  const run = await start()
  await run.report([{ kind: 'MESSAGE', text: 'Half way' }], costOf('0.5'))
  const tools = await connectMcp(owner)
  const activity = `working on ${task.code}`
  expect(await tools.call('show', { id: agent.handle })).toMatchObject({ activity })
  expect(await tools.call('agents', { search: agent.handle })).toContainEqual(
    expect.objectContaining({ handle: agent.handle, activity }),
  )
  expect((await tools.call('show', { id: task.code })).runs).toMatchObject([{ state: 'working' }])

  const read = await tools.call('read', { name: 'run', arguments: { id: run.id } })
  expect(read.entries).toMatchObject([{ text: 'Half way' }])
  const usage = await tools.call('read', { name: 'runUsage', arguments: { by: 'AGENT' } })
  expect(usage).toMatchObject([{ costs: [{ amount: '0.5' }] }])
  const stopped = await tools.call('act', { name: 'runStop', arguments: { id: run.id } })
  expect(stopped.run.status).toBe('STOPPED')
})

test('the item about a parked run holds the run, and names the call that retries it', async () => {
  const { leader, start } = await agentWithTask(guild)
  const run = await start()
  await run.fail('Please log in', 'SIGN_IN')
  const tools = await connectMcp(leader)
  const [item] = await tools.inbox()
  expect(item.run).toMatchObject({ id: run.id, cause: 'SIGN_IN', reason: 'Please log in' })
  expect(item.summary).toContain(`call act(name: "runRetry", arguments: { id: "${run.id}" })`)
  await tools.call('act', { name: 'runRetry', arguments: { id: run.id } })
  expect(await tools.inbox()).toEqual([])
})
