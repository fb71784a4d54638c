const input = { kind: 'EXECUTE', pattern: 'npm test', directory: '/home/ann/project' }

export const permissionScenarios = {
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
