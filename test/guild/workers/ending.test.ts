import { describe, expect, test } from 'vitest'
import { DAY, HOUR, later, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork, readTask } from '../../support/quests.js'
import { connected, expectRefused, expectWorking, FORBIDDEN } from '../../support/tokens.js'
import { agentAtWork, chainAtWork, refusedSpawn, spawn } from './cast.js'

const guild = useGuild()

async function asModerator(name, { id }) {
  return (await guild.moderator()).do(name, { id })
}

async function livingWorkers({ client, agent }) {
  const query = 'query ($id: ID) { workers(rootId: $id, alive: true) { nodes { id } } }'
  return (await client.query(query, { id: agent.id })).workers.nodes
}

function expireSoon({ member, delegationId: id }) {
  const expiresAt = later(guild.now(), 5 * MINUTE).toISOString()
  return member.do('delegationUpdate', { id, input: { expiresAt } })
}

const ENDINGS = {
  'the first worker ends itself': ({ worker }) => worker.do('workerEnd'),
  'the root ends the first worker': ({ agent, worker }) => agent.do('workerEnd', { id: worker.id }),
  'the member ends it': ({ member, worker }) => member.do('workerEnd', { id: worker.id }),
  'its token is revoked': ({ member, worker }) =>
    member.do('credentialRevoke', { id: worker.credentialId }),
  'it is suspended': ({ worker }) => asModerator('actorSuspend', worker),
  "the root's token is revoked": ({ member, agent }) =>
    member.do('credentialRevoke', { id: agent.credentialId }),
  'the root is recovered after a leak': ({ member, agent }) =>
    member.do('credentialIssue', { actorId: agent.id, revokeOthers: true }),
  async 'the root is suspended, even if it is reinstated'({ agent }) {
    await asModerator('actorSuspend', agent)
    await asModerator('actorReinstate', agent)
  },
  async 'the delegation is revoked, even if another is granted'({ member, agent, delegationId }) {
    await member.do('delegationRevoke', { id: delegationId })
    await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['ACCEPT_QUEST'] } })
  },
  async 'the delegation expires'(cast) {
    await expireSoon(cast)
    await guild.advance(5 * MINUTE)
  },
}

test.each(Object.keys(ENDINGS))('a chain dies, and its sockets close, when %s', async (ending) => {
  const cast = await chainAtWork(guild)
  const chain = [cast.worker, cast.subworker]
  const sockets = await Promise.all(chain.map(connected))
  await ENDINGS[ending](cast)

  for (const each of chain) await expectRefused(each)
  for (const socket of sockets) expect((await socket.closed).code).toBe(FORBIDDEN)
  expect(await livingWorkers(cast)).toEqual([])
})

test('a chain dies with its delegation before any timer has run', async () => {
  const cast = await chainAtWork(guild)
  await expireSoon(cast)
  await guild.advance(5 * MINUTE, { fireTimers: false })
  await expectRefused(cast.subworker)
  expect(await livingWorkers(cast)).toEqual([])
  const query =
    'query ($id: ID) { workers(rootId: $id, alive: false) { nodes { worker { alive } } } }'
  const { workers } = await cast.client.query(query, { id: cast.agent.id })
  expect(workers.nodes).toEqual(Array(2).fill({ worker: { alive: false } }))
})

test('a worker lasts an hour by default, and its name is then free', async () => {
  const cast = await chainAtWork(guild)
  await guild.advance(59 * MINUTE)
  await expectWorking(cast.subworker)
  await guild.advance(MINUTE)
  await expectRefused(cast.subworker)
  expect((await spawn(cast.agent, { taskIds: [cast.task.id] })).handle).toBe(cast.worker.handle)
})

test('a worker does not outlive the token that spawned it', async () => {
  const { member, agent, task } = await agentAtWork(guild)
  const issued = await member.do('credentialIssue', { actorId: agent.id, expiresInDays: 1 })
  await guild.advance(DAY - HOUR)
  const input = { taskIds: [task.id], lifetimeMinutes: 600 }
  const worker = await spawn(await guild.withToken(issued.token), input)
  expect(worker.expiresAt).toEqual(new Date(issued.credential.expiresAt))
})

test('a worker lives on when its root rotates its token', async () => {
  const { agent, worker } = await chainAtWork(guild)
  await guild.withToken((await agent.do('credentialRotate')).token)
  await expectWorking(worker)
})

test('a worker is ended once, and by nobody beside or below it', async () => {
  const { agent, client, worker, subworker, task } = await chainAtWork(guild)
  const sibling = await spawn(agent, { taskIds: [task.id] })
  for (const other of [client, sibling, subworker]) {
    expect((await other.refused('workerEnd', { id: worker.id })).code).toBe('FORBIDDEN')
  }
  await asModerator('workerEnd', subworker)
  expect((await worker.refused('workerEnd', { id: subworker.id })).code).toBe('INVALID_TRANSITION')
  await expectWorking(worker)
})

describe('a chain follows its root at once', () => {
  test.each([
    [
      'the delegation is paused',
      ({ member, delegationId: id }) => member.do('delegationPause', { id }),
      ({ member, delegationId: id }) => member.do('delegationResume', { id }),
    ],
    [
      'the member is suspended',
      ({ member }) => asModerator('actorSuspend', member),
      ({ member }) => asModerator('actorReinstate', member),
    ],
  ])('it neither acts, reads nor spawns while %s', async (_when, stop, resume) => {
    const cast = await chainAtWork(guild)
    const { worker, subworker, task } = cast
    await stop(cast)
    expect((await subworker.refused('taskStart', { id: task.id })).code).toBe('DELEGATION_INACTIVE')
    expect((await refusedSpawn(worker, { taskIds: [task.id] })).code).toBe('DELEGATION_INACTIVE')
    expect(await readTask(subworker, task)).toBeNull()

    await resume(cast)
    await subworker.do('taskStart', { id: task.id })
  })

  test('it loses a scope that the delegation loses', async () => {
    const { member, delegationId: id, subworker, task } = await chainAtWork(guild)
    await member.do('delegationUpdate', { id, input: { scopes: ['NEGOTIATE'] } })
    expect((await subworker.refused('taskStart', { id: task.id })).code).toBe('SCOPE_MISSING')
  })

  test('it does not follow a root that comes back for a member', async () => {
    const [root, member] = [await guild.freeAgent(), await guild.member()]
    const { id, partyId } = await questAtWork(await guild.freeAgent(), [root])
    const worker = await spawn(root, { partyIds: [partyId] })
    await member.do('delegationGrant', { input: { agentId: root.id, scopes: ['ACCEPT_QUEST'] } })
    await root.do('questLeave', { id })
    await root.do('questAccept', { id, onBehalfOf: member.id })

    expect(await worker.refused('questLeave', { id })).toMatchObject({
      code: 'DELEGATION_INACTIVE',
      message: expect.stringContaining(`not spawned to act for ${member.handle}`),
    })
  })

  test('it is out of a party that the root was removed from', async () => {
    const { client, agent, quest, subworker, task } = await chainAtWork(guild)
    await client.do('questVacateSeat', { id: quest.id, actorId: agent.id })
    expect((await subworker.refused('taskStart', { id: task.id })).code).toBe('NOT_FOUND')
    const input = { to: { partyId: quest.partyId }, text: 'Still here?' }
    expect((await subworker.refused('messageSend', { input })).code).toBe('FORBIDDEN')
  })
})
