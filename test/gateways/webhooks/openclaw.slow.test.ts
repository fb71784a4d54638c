import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { HOUR, SECOND } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { say, takeInbox } from '../../support/talk.js'
import { hookedAgent, LOOPBACK_ALLOWED } from '../../support/webhooks.js'

const guild = useGuild(LOOPBACK_ALLOWED)
const PAUSE = 5 * SECOND
const OPENCLAW = { format: 'OPENCLAW', token: 'hook-token', openclawAgentId: 'main' }

// Their receivers close with the test.
afterEach(() => guild.sql('DELETE FROM webhooks'))

/** An agent behind a gateway that starts one run for each key, as OpenClaw's does. */
async function agentBehindGateway() {
  const runs = new Map()
  async function serve(request, response) {
    const { idempotencyKey, waitForCompletion } = await json(request)
    if (!runs.has(idempotencyKey)) runs.set(idempotencyKey, { hasEnded: false })
    if (!waitForCompletion || runs.get(idempotencyKey).hasEnded) response.end('{"ok":true}')
  }
  const server = createServer((request, response) => void serve(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const hooked = await hookedAgent(guild, { ...OPENCLAW, url })
  await say(hooked.member, hooked.agent, 'First.')
  await hooked.settled()
  return { ...hooked, runs }
}

test.each([
  ['/', '/hooks/agent'],
  ['/in/agent', '/in/agent'],
  ['/hooks/wake', '/hooks/agent'],
  ['/wake/wake?via=wake', '/wake/agent?via=wake'],
])("a webhook at %s starts a run at %s, with its token and nobody's text", async (given, path) => {
  const { member, agent, receiver, settled } = await hookedAgent(guild, {
    ...OPENCLAW,
    path: given,
  })
  await say(member, agent, 'Map the marsh.')
  await settled()

  expect(receiver.calls).toMatchObject([{ path, headers: { authorization: 'Bearer hook-token' } }])
  const [{ body, headers }] = receiver.calls
  expect(JSON.parse(body)).toMatchObject({
    message: expect.stringContaining('inbox has something new'),
    agentId: 'main',
    idempotencyKey: headers['webhook-id'],
    deliver: false,
  })
  expect(body).not.toContain('marsh')
})

test('a second run waits for the end of the first', async () => {
  const { member, agent, runs, after } = await agentBehindGateway()
  await say(member, agent, 'Second.')
  expect(await after(PAUSE)).toMatchObject({ failures: 0, nextAttemptAt: expect.any(String) })
  expect(runs.size).toBe(1)

  for (const run of runs.values()) run.hasEnded = true
  expect(await after(PAUSE)).toMatchObject({ failures: 0, nextAttemptAt: null })
  expect(runs.size).toBe(2)
})

test('a gateway that has forgotten the last run starts one, and no more', async () => {
  const { member, agent, runs, after } = await agentBehindGateway()
  runs.clear()
  await say(member, agent, 'Second.')
  await after(PAUSE)
  expect(runs.size).toBe(1)

  await takeInbox(agent)
  for (const run of runs.values()) run.hasEnded = true
  expect(await after(PAUSE)).toMatchObject({ nextAttemptAt: null })
  expect(runs.size).toBe(1)
})

test('no run starts for an item that was withdrawn before its call was due', async () => {
  const { agent, runs, settled, after } = await agentBehindGateway()
  for (const run of runs.values()) run.hasEnded = true
  await guild.sql(`UPDATE webhooks SET quiet_until = quiet_until + interval '1 hour'`)
  const leader = await guild.member()
  const party = await questAtWork(leader, [agent])
  await takeInbox(agent)
  const { id } = await addTask(leader, party, { assigneeId: agent.id })
  expect(await settled()).toMatchObject({ nextAttemptAt: expect.any(String) })

  await leader.do('taskCancel', { id })
  expect(await after(2 * HOUR)).toMatchObject({ nextAttemptAt: null })
  expect(runs.size).toBe(1)
})
