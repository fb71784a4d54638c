import { randomUUID } from 'node:crypto'
import { afterEach, describe, expect, test } from 'vitest'
import { DAY, HOUR, SECOND } from '../../../src/platform/clock.js'
import { listActivity } from '../../support/events.js'
import { useGuild } from '../../support/guild.js'
import { storedRows } from '../../support/scenarios/effects.js'
import { inboxOf, say } from '../../support/talk.js'
import { hookedAgent, LOOPBACK_ALLOWED } from '../../support/webhooks.js'

const backoffOf = (state) => Date.parse(state.nextAttemptAt) - Date.parse(state.lastAttemptAt)

async function webhookEvents(reader) {
  const events = await listActivity(reader, { selection: 'kind' })
  return events.map((event) => event.kind).filter((kind) => kind.startsWith('WEBHOOK_'))
}

describe('where loopback is allowed', () => {
  const guild = useGuild(LOOPBACK_ALLOWED)
  guild.logsStatements = true

  // Their receivers close with the test.
  afterEach(() => guild.sql('DELETE FROM webhooks'))

  test('a failing target is retried with backoff, reported once, and recovers', async () => {
    const { member, agent, receiver, id, settled, after } = await hookedAgent(guild)
    receiver.status = 500
    await say(member, agent, 'Map the marsh.')

    let state = await settled()
    while (state.failures < 6) {
      const backoff = 5 * SECOND * 2 ** (state.failures - 1)
      expect(backoffOf(state)).toBeGreaterThanOrEqual(backoff)
      expect(backoffOf(state)).toBeLessThanOrEqual(1.1 * backoff)
      expect(state.status).toBe(state.failures < 5 ? 'ACTIVE' : 'FAILING')
      state = await after(backoffOf(state))
    }
    expect(state).toMatchObject({ status: 'FAILING', lastFailure: 'REJECTED', lastHttpStatus: 500 })
    expect(await inboxOf(member)).toMatchObject([
      { kind: 'WEBHOOK_FAILING', summary: expect.stringContaining(`webhookTest(id: "${id}")`) },
    ])

    receiver.status = 200
    expect(await after(backoffOf(state))).toMatchObject({ status: 'ACTIVE', failures: 0 })
    expect(receiver.calls).toHaveLength(7)
    expect(new Set(receiver.calls.map((call) => call.headers['webhook-id'])).size).toBe(1)
    expect(await webhookEvents(member)).toEqual([
      'WEBHOOK_CREATED',
      'WEBHOOK_FAILING',
      'WEBHOOK_RECOVERED',
    ])
    expect(await inboxOf(member)).toEqual([])
  })

  test('a target that asks for more time gets it, up to a day, whatever comes meanwhile', async () => {
    const { member, agent, receiver, settled, after } = await hookedAgent(guild)
    Object.assign(receiver, { status: 429, headers: { 'retry-after': '600' } })
    await say(member, agent, 'Map the marsh.')
    expect(backoffOf(await settled())).toBe(600 * SECOND)
    await say(member, agent, 'And the shore.')
    await after(300 * SECOND)
    expect(receiver.calls).toHaveLength(1)

    receiver.headers = { 'retry-after': '9'.repeat(400) }
    expect(backoffOf(await after(300 * SECOND))).toBe(DAY)
  })

  test('the backoff stops growing at an hour, and the hundredth failure disables it', async () => {
    const { member, agent, receiver, id, settled, after } = await hookedAgent(guild)
    receiver.status = 500
    await guild.sql('UPDATE webhooks SET failures = 98 WHERE id = $1', [id])
    await say(member, agent, 'Map the marsh.')

    const state = await settled()
    expect(backoffOf(state)).toBeLessThanOrEqual(1.1 * HOUR)
    expect(await after(backoffOf(state))).toMatchObject({ status: 'DISABLED', nextAttemptAt: null })
  })

  test('a 410 disables it, and a test that succeeds wakes the agent for what it missed', async () => {
    const { member, agent, receiver, id, settled, after } = await hookedAgent(guild)
    receiver.status = 410
    await say(member, agent, 'Map the marsh.')
    expect(await settled()).toMatchObject({ status: 'DISABLED', lastFailure: 'GONE' })
    expect(await inboxOf(member)).toMatchObject([{ kind: 'WEBHOOK_DISABLED' }])

    receiver.status = 200
    await say(member, agent, 'And the hills.')
    await after(HOUR)
    expect(receiver.calls).toHaveLength(1)
    expect(await inboxOf(agent)).toHaveLength(2)

    await member.do('webhookTest', { id })
    await settled()
    expect(await after(5 * SECOND)).toMatchObject({ status: 'ACTIVE' })
    const types = receiver.calls.map((call) => JSON.parse(call.body).type)
    expect(types).toEqual(['inbox.waiting', 'webhook.test', 'inbox.waiting'])
  })

  test('a test that fails shows why, and is not tried again', async () => {
    const { agent, receiver, id, settled, after } = await hookedAgent(guild)
    receiver.status = 401
    await agent.do('webhookTest', { id })
    await settled()
    expect(await after(HOUR)).toMatchObject({
      status: 'ACTIVE',
      testPending: false,
      failures: 0,
      lastFailure: 'REJECTED',
      lastHttpStatus: 401,
    })
    expect(receiver.calls).toHaveLength(1)
  })

  test('no table, event, audit view, job or log holds its path, token or secrets', async () => {
    const [path, token] = [`/${randomUUID()}`, randomUUID()]
    const { member, agent, receiver, id, secret, settled } = await hookedAgent(guild, {
      path,
      token,
    })
    const rotated = await agent.do('webhookSecretRotate', { id, idempotencyKey: randomUUID() })
    const input = { url: `${receiver.origin}${path}`, token }
    const second = await agent.do('webhookCreate', { input, idempotencyKey: randomUUID() })
    await (await guild.member()).refused('webhookCreate', { agentId: agent.id, input })
    receiver.status = 410
    await say(member, agent, 'Map the marsh.')
    await settled()

    // The audit views are made of these tables.
    const log = await guild.sql('SELECT events::text FROM events')
    const jobs = await guild.sql('SELECT payload FROM graphile_worker._private_jobs')
    const kept = JSON.stringify([await storedRows(guild), log, jobs, guild.logs])
    expect(kept).toContain('a webhook failed')
    const secrets = [path, token, secret, rotated.secret, second.secret]
    expect(secrets.filter((each) => kept.includes(each))).toEqual([])
  })
})

describe('by default', () => {
  const guild = useGuild()

  test('a target on loopback is never connected to, and the webhook says why', async () => {
    const { member, agent, receiver, settled } = await hookedAgent(guild)
    await say(member, agent, 'Map the marsh.')
    expect(await settled()).toMatchObject({ lastFailure: 'ADDRESS_REFUSED', lastHttpStatus: null })
    expect(receiver.connections).toBe(0)
    expect(await inboxOf(agent)).toHaveLength(1)
  })
})
