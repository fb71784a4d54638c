import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { delegate, hiredAgent, obtain } from '../../support/hiring.js'
import { publish, taskAtWork } from '../../support/quests.js'
import { newSecret, tablesHolding } from '../../support/stored-text.js'
import { ask, readApproval } from '../approvals/asking.js'

const guild = useGuild()

/** A right guess must get the same answer as a wrong one. */
async function expectOutOfReach(stranger, id, secret) {
  const refusalOf = (text) => stranger.refused('textRedact', { id, text })
  expect(await refusalOf(secret)).toEqual(await refusalOf(newSecret()))
}

async function expectErasedBy(eraser, id, secret) {
  await eraser.do('textRedact', { id, text: secret })
  expect(await tablesHolding(guild, secret)).toEqual([])
}

describe("what an agent wrote for a member is out of its sponsor's reach", () => {
  test('a quest', async () => {
    const { sponsor, client, agent } = await hiredAgent(guild)
    const secret = newSecret()
    const args = { onBehalfOf: client.id, input: { title: secret } }
    const { quest } = await agent.do('questPublish', args)
    for (const stranger of [sponsor, await obtain(sponsor, agent)]) {
      for (const id of [quest.id, agent.id]) await expectOutOfReach(stranger, id, secret)
    }
    await expectErasedBy(client, quest.id, secret)
  })

  test('a waiting request, also when the sponsor writes the same words itself', async () => {
    const { sponsor, client, agent } = await hiredAgent(guild, { autonomy: 'SUPERVISED' })
    const secret = newSecret()
    const args = { onBehalfOf: client.id, input: { title: secret } }
    const approval = await ask(agent, 'questPublish', args)
    const read = () => readApproval(client, approval, 'status summary arguments')
    const asked = await read()
    for (const stranger of [sponsor, await obtain(sponsor, agent)]) {
      await expectOutOfReach(stranger, agent.id, secret)
    }

    await sponsor.do('credentialIssue', { actorId: agent.id, label: secret })
    await sponsor.do('textRedact', { id: agent.id, text: secret })
    expect(await read()).toEqual(asked)
    await expectErasedBy(agent, agent.id, secret)
  })

  test.each(['AUTONOMOUS', 'SUPERVISED'])('an application, when %s', async (autonomy) => {
    const { sponsor, client, agent } = await hiredAgent(guild, { autonomy })
    const { id } = await publish(await guild.member())
    const secret = newSecret()
    await agent.attempt('questApply', { id, onBehalfOf: client.id, message: secret })
    await expectOutOfReach(await obtain(sponsor, agent), id, secret)
    await expectErasedBy(agent, id, secret)
  })
})

test('a member does not reach what their former agent has since written there for another', async () => {
  const { client: former, agent } = await hiredAgent(guild)
  const [publisher, present] = [await guild.member(), await guild.member()]
  await delegate(present, agent)
  const quest = await publish(publisher)
  await agent.do('questAccept', { id: quest.id, onBehalfOf: former.id })
  await agent.do('questLeave', { id: quest.id })
  await agent.do('questAccept', { id: quest.id, onBehalfOf: present.id })
  const secret = newSecret()
  const { id } = await taskAtWork(publisher, quest, agent)
  await agent.do('taskComplete', { id, deliverables: [{ name: 'Map', content: secret }] })

  await expectOutOfReach(former, quest.id, secret)
  await expectErasedBy(agent, quest.id, secret)
})
