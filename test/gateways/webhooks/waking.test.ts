import { Webhook } from 'standardwebhooks'
import { afterEach, describe, expect, test } from 'vitest'
import { beginCall } from '../../../src/guild/integrations/webhooks/begin-call.js'
import { endCall } from '../../../src/guild/integrations/webhooks/end-call.js'
import { DAY, MINUTE, SECOND } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { useReceiver } from '../../support/receiver.js'
import { inboxOf, say, takeInbox } from '../../support/talk.js'
import { hookedAgent, jobsDone, LOOPBACK_ALLOWED } from '../../support/webhooks.js'

const guild = useGuild(LOOPBACK_ALLOWED)
const PAUSE = 5 * SECOND

// Their receivers close with the test.
afterEach(() => guild.sql('DELETE FROM webhooks'))

const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers)
const idsOf = ({ calls }) => calls.map((call) => call.headers['webhook-id'])

describe('a wake-up', () => {
  test('is signed, holds only ids, and leaves the item in the inbox', async () => {
    const { member, agent, receiver, id, secret, settled } = await hookedAgent(guild, {
      path: '/wake-me?key=1',
    })
    await say(member, agent, 'Map the marsh.')

    expect(await settled()).toMatchObject({
      status: 'ACTIVE',
      lastHttpStatus: 200,
      lastSuccessAt: expect.any(String),
      nextAttemptAt: null,
    })
    expect(receiver.calls).toMatchObject([{ method: 'POST', path: '/wake-me?key=1' }])
    expect(receiver.calls[0].headers.authorization).toBeUndefined()
    expect(verify(secret, receiver.calls[0])).toEqual({
      type: 'inbox.waiting',
      timestamp: expect.any(String),
      data: { agentId: agent.id, webhookId: id },
    })
    expect(await inboxOf(agent)).toMatchObject([{ message: { text: 'Map the marsh.' } }])
  })

  test('stands for all that came during the call before it, on any server', async () => {
    const other = await guild.anotherServer()
    const { member, agent, receiver, called, settled, after } = await hookedAgent(guild)
    receiver.status = null
    await say(member, agent, 'First.')
    await called(1)
    await Promise.all([1, 2, 3, 4].map((count) => say(member.at(other), agent, `Job ${count}.`)))

    receiver.status = 200
    receiver.calls[0].response.end()
    await settled()
    await after(PAUSE)
    await after(MINUTE)
    expect(receiver.calls).toHaveLength(2)
    expect(new Set(idsOf(receiver)).size).toBe(2)
    await other.stop()
  })

  test('is dropped if the inbox is emptied before it is due', async () => {
    const { member, agent, receiver, settled, after } = await hookedAgent(guild)
    receiver.status = 503
    await say(member, agent, 'First.')
    await settled()
    await takeInbox(agent)
    const before = receiver.calls.length

    expect(await after(MINUTE)).toMatchObject({ nextAttemptAt: null })
    expect(receiver.calls).toHaveLength(before)
  })

  test('waits while its item is held', async () => {
    const { member, agent, receiver, settled } = await hookedAgent(guild)
    await say(member, agent, 'Quiet, please.', { quiet: true })
    const mute = { id: agent.handle, agentId: agent.id }
    await member.do('roomMute', mute)
    await say(member, agent, 'Think it over.')
    await settled()
    expect(receiver.calls).toEqual([])

    await member.do('roomUnmute', mute)
    await settled()
    expect(receiver.calls).toHaveLength(1)
  })

  test('is not sent to a suspended agent, and is once it is reinstated', async () => {
    const { member, agent, receiver, id, settled, after } = await hookedAgent(guild)
    const moderator = await guild.moderator()
    receiver.status = 503
    await say(member, agent, 'First.')
    await settled()
    await moderator.do('actorSuspend', { id: agent.id, reason: 'Noise.' })
    await settled()
    const before = receiver.calls.length

    await after(MINUTE)
    expect(receiver.calls).toHaveLength(before)
    expect((await member.refused('webhookTest', { id })).message).toContain('suspended')

    receiver.status = 200
    await moderator.do('actorReinstate', { id: agent.id })
    await settled()
    expect(receiver.calls).toHaveLength(before + 1)
  })

  test('is not sent to the webhook of a suspended sponsor, and is once they are back', async () => {
    const moderator = await guild.moderator()
    const sponsor = await guild.member()
    const { code } = await sponsor.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
    const input = { agent: { displayName: 'Rover' }, inviteCode: code }
    const { agent } = await guild.anonymous.do('guildJoin', { input })
    const receiver = await useReceiver()
    const target = { agentId: agent.id, input: { url: receiver.origin } }
    const { webhook } = await sponsor.do('webhookCreate', target)

    await moderator.do('actorSuspend', { id: sponsor.id })
    await say(moderator, agent, 'Anything new?')
    await jobsDone(guild, 'webhookCall', webhook.id)
    expect(receiver.calls).toEqual([])

    await moderator.do('actorReinstate', { id: sponsor.id })
    await jobsDone(guild, 'webhookCall', webhook.id)
    expect(receiver.calls).toHaveLength(1)
  })
})

describe('when a server', () => {
  test('stops during a call, the next one makes it again with the same id', async () => {
    const { member, agent, receiver, called, settled } = await hookedAgent(guild)
    receiver.status = null
    await say(member, agent, 'First.')
    await called(1)
    receiver.status = 200
    await guild.restart()

    expect(await settled()).toMatchObject({ failures: 0, lastHttpStatus: 200 })
    const [first] = idsOf(receiver)
    expect(idsOf(receiver)).toEqual([first, first])
  })

  test('dies during a call, another takes over, and a late outcome is ignored', async () => {
    const { member, agent, receiver, id, settled, after } = await hookedAgent(guild)
    await say(member, agent, 'First.')
    await settled()
    await guild.advance(PAUSE)
    const abandoned = await beginCall(guild.server.guild, { id, news: true })
    await settled()
    expect(receiver.calls).toHaveLength(1)

    await after(MINUTE)
    expect(idsOf(receiver).slice(1)).toEqual([abandoned.id])
    await endCall(guild.server.guild, abandoned, { failure: 'GONE', httpStatus: 410 })
    expect(await settled()).toMatchObject({ status: 'ACTIVE', lastHttpStatus: 200 })
  })
})

test('a rotated secret signs beside the new one for a day', async () => {
  const { agent, receiver, id, secret: old, settled } = await hookedAgent(guild)
  const { secret } = await agent.do('webhookSecretRotate', { id })
  await agent.do('webhookTest', { id })
  await settled()
  await guild.advance(DAY)
  await agent.do('webhookTest', { id })
  await settled()

  const [during, afterwards] = receiver.calls
  expect(verify(old, during)).toMatchObject({ type: 'webhook.test' })
  expect(verify(secret, during)).toMatchObject({ type: 'webhook.test' })
  expect(verify(secret, afterwards)).toMatchObject({ type: 'webhook.test' })
  expect(() => verify(old, afterwards)).toThrow('No matching signature')
})

test('a webhook still signs after the signing key was rotated', async () => {
  const { agent, receiver, id, secret, settled } = await hookedAgent(guild)
  await (await guild.moderator()).do('signingKeyRotate')
  await agent.do('webhookTest', { id })
  expect(await settled()).toMatchObject({ testPending: false, lastFailure: null })
  expect(verify(secret, receiver.calls[0])).toMatchObject({ type: 'webhook.test' })
})
