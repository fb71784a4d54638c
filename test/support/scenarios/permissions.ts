import { command } from '../permissions.js'
import { liveRun } from './runs.js'

const input = { kind: 'EXECUTE', pattern: 'npm test', directory: '/home/ann/project' }

export const permissionScenarios = {
  runRequestPermission: {
    needs: 'token',
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { agent, id } = await liveRun(cast)
      return { caller: agent, args: { id, input: command('ls') } }
    },
  },
  permissionRuleCreate: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    arrange: async ({ member, agent }) => ({
      caller: member,
      args: { agentId: agent.id, input: { ...input, pattern: `make ${crypto.randomUUID()}` } },
      otherArgs: { agentId: agent.id, input },
    }),
  },
  permissionRuleWithdraw: {
    needs: 'member',
    outsider: 'NOT_FOUND',
    async arrange({ member, agent }) {
      const { rule } = await member.do('permissionRuleCreate', { agentId: agent.id, input })
      return { caller: member, args: { id: rule.id } }
    },
  },
}
