import { anotherAgentOf } from './identity.js'

export const budgetScenarios = {
  budgetSet: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      const args = { agentId: agent.id, input: { runsPerDay: 50 } }
      return { caller: member, args, otherArgs: { ...args, input: { runsPerDay: 60 } } }
    },
  },
}
