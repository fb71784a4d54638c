import { describe, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { delegate, hiredAgent, obtain } from '../../support/hiring.js'
import { publish } from '../../support/quests.js'
import { inboxOf, say } from '../../support/talk.js'
import { ask, readApproval } from '../approvals/asking.js'

const guild = useGuild()

const SECRET = 'the vault is under the oak'

const rotate = async (agent) => guild.withToken((await agent.do('credentialRotate')).token)
const publishFor = (member) => ({ onBehalfOf: member.id, input: { title: 'Map the marsh' } })

async function waitingFor(member) {
  const query = '{ approvals(status: [PENDING]) { nodes { id kind summary } } }'
  return (await member.query(query)).approvals.nodes
}

async function expectWithheld(token, member) {
  expect(await token.refused('questPublish', publishFor(member))).toMatchObject({
    code: 'DELEGATION_INACTIVE',
    message: expect.stringContaining('delegationRequestToken'),
  })
}

describe('a token that someone else obtained', () => {
  test("acts for them, and not for another member, while the agent's own goes on", async () => {
    const { sponsor, client, agent } = await hiredAgent(guild)
    const obtained = await obtain(sponsor, agent)
    await expectWithheld(obtained, client)
    await expectWithheld(await rotate(obtained), client)
    await agent.do('questPublish', publishFor(client))
    await (await obtain(sponsor, agent)).do('questPublish', publishFor(sponsor))
  })

  test("reads nothing that is the other member's", async () => {
    const { sponsor, client, agent, delegationId } = await hiredAgent(guild, {
      operatingNote: SECRET,
    })
    const { quest } = await agent.do('questPublish', publishFor(client), 'quest { party { id } }')
    const partyId = quest.party.id
    await say(client, { partyId }, `${agent.handle} ${SECRET}`)
    await client.do('messageSend', { input: { to: { actorId: agent.id }, text: SECRET } })
    await client.do('delegationUpdate', { id: delegationId, input: { autonomy: 'SUPERVISED' } })
    const args = { onBehalfOf: client.id, input: { partyId, title: SECRET } }
    await client.do('approvalGrant', { id: (await ask(agent, 'taskCreate', args)).id })

    const places = [
      `party(id: "${partyId}") { tasks { nodes { title } } }`,
      `room(id: "${partyId}") { messages { nodes { text } } }`,
      `room(id: "${client.handle}") { messages { nodes { text } } }`,
      `delegation(id: "${delegationId}") { operatingNote }`,
      'approvals { nodes { summary } }',
      'inbox { nodes { summary message { text } } }',
      'activities(last: 50) { nodes { summary } }',
      'auditEntries { nodes { subjectTitle } }',
    ]
    const obtained = await obtain(sponsor, agent)
    for (const place of places) {
      const readBy = async (reader) => JSON.stringify(await reader.query(`{ ${place} }`))
      expect(await readBy(agent), place).toContain(SECRET)
      expect.soft(await readBy(obtained), place).not.toContain(SECRET)
    }
    const input = { to: { actorId: client.id }, text: 'It is me, your agent.' }
    expect((await obtained.refused('messageSend', { input })).code).toBe('DELEGATION_INACTIVE')
  })

  test('carries the delegation once its member agrees, also after a rotation', async () => {
    const { sponsor, client, agent } = await hiredAgent(guild)
    const obtained = await obtain(sponsor, agent)
    const [approval] = await waitingFor(client)
    expect(approval).toMatchObject({
      kind: 'TOKEN',
      summary: `${agent.handle} wants to act and read for you with a token that ${sponsor.handle} obtained.`,
    })
    expect(await inboxOf(client)).toMatchObject([{ kind: 'APPROVAL_REQUESTED' }])
    expect(await waitingFor(sponsor)).toEqual([])

    const rotated = await rotate(obtained)
    await client.do('approvalGrant', { id: approval.id })
    await rotated.do('questPublish', publishFor(client))
    await (await rotate(rotated)).do('questPublish', publishFor(client))
    await expectWithheld(await obtain(sponsor, agent), client)
  })

  test('stays without it after a no or no answer, and can ask again', async () => {
    const { sponsor, client, agent, delegationId: id } = await hiredAgent(guild)
    const obtained = await obtain(sponsor, agent)
    const [first] = await waitingFor(client)
    await client.do('approvalDeny', { id: first.id })
    await expectWithheld(obtained, client)
    expect(await readApproval(obtained, first)).toMatchObject({ status: 'DENIED' })

    await obtained.do('delegationRequestToken', { id })
    await guild.advance(4 * DAY)
    await expectWithheld(obtained, client)
    const { approval } = await obtained.do('delegationRequestToken', { id })
    await client.do('approvalGrant', { id: approval.id })
    await obtained.do('questPublish', publishFor(client))
    expect((await obtained.refused('delegationRequestToken', { id })).code).toBe(
      'INVALID_TRANSITION',
    )
  })

  test('does not carry a later delegation either, whose member is asked at once', async () => {
    const { sponsor, agent } = await hiredAgent(guild)
    const obtained = await obtain(sponsor, agent)
    const newcomer = await guild.member('Newcomer')
    await delegate(newcomer, agent)
    await expectWithheld(obtained, newcomer)

    const [approval] = await waitingFor(newcomer)
    await newcomer.do('approvalGrant', { id: approval.id })
    await obtained.do('questPublish', publishFor(newcomer))
  })

  test('can ask a former client too, and then talks with them again', async () => {
    const { sponsor, client, agent, delegationId: id } = await hiredAgent(guild)
    await client.do('delegationRevoke', { id })
    const obtained = await obtain(sponsor, agent)
    await say(client, agent, 'Are you free again?')
    const input = { to: { actorId: client.id }, text: 'I am.' }
    expect((await obtained.refused('messageSend', { input })).message).toContain(
      `delegationRequestToken(id: "${id}")`,
    )

    const { approval } = await obtained.do('delegationRequestToken', { id })
    await client.do('approvalGrant', { id: approval.id })
    expect(JSON.stringify(await inboxOf(obtained))).toContain('Are you free again?')
    await obtained.do('messageSend', { input })
    expect((await obtained.refused('questPublish', publishFor(client))).message).toContain(
      'revoked',
    )
  })

  test("is issued although the agent's own requests have reached their limit", async () => {
    const { sponsor, client, agent } = await hiredAgent(guild, { autonomy: 'SUPERVISED' })
    for (let count = 0; count < 100; count += 1) {
      await ask(agent, 'questPublish', { onBehalfOf: client.id, input: { title: `No. ${count}` } })
    }
    await expectWithheld(await obtain(sponsor, agent), client)
  })

  test('loses an agreement with the delegation that it was given for', async () => {
    const { sponsor, client, agent, delegationId } = await hiredAgent(guild)
    const obtained = await obtain(sponsor, agent)
    await client.do('approvalGrant', { id: (await waitingFor(client))[0].id })
    await client.do('delegationRevoke', { id: delegationId })
    await delegate(client, agent)
    await expectWithheld(obtained, client)
    expect(await waitingFor(client)).toMatchObject([{ kind: 'TOKEN' }])
  })

  test("needs the owner's agreement when a moderator obtained it", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const obtained = await obtain(await guild.moderator(), agent)
    await expectWithheld(obtained, member)
    await member.do('approvalGrant', { id: (await waitingFor(member))[0].id })
    await publish(obtained)
  })
})
