import { addIdleWebhook } from '../webhooks.js'
import { anotherAgentOf } from './identity.js'

// Each has an agent of its own, which nothing wakes, so no call changes a table behind a test's back.

const onAWebhook = {
  needs: 'token',
  outsider: 'NOT_FOUND',
  async arrange({ member }) {
    const { agent } = await anotherAgentOf(member)
    return { caller: agent, args: { id: (await addIdleWebhook(agent)).id } }
  },
}

export const webhookScenarios = {
  webhookCreate: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    async arrange({ guild, member }) {
      const { agent } = await anotherAgentOf(member)
      return {
        caller: agent,
        args: { agentId: agent.id, input: { url: guild.url } },
        otherArgs: { agentId: agent.id, input: { url: guild.url, label: 'Spare' } },
      }
    },
  },
  webhookTest: onAWebhook,
  webhookSecretRotate: onAWebhook,
  webhookRemove: onAWebhook,
}
