import { publish } from '../quests.js'
import { anotherAgentOf } from './identity.js'

function onAnotherDelegation(args = {}, { paused = false } = {}) {
  return {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { delegationId: id } = await anotherAgentOf(member)
      if (paused) await member.do('delegationPause', { id })
      return { caller: member, args: { id, ...args } }
    },
  }
}

async function scopeRequest(member) {
  const { agent, delegationId: id } = await anotherAgentOf(member)
  return { caller: agent, args: { id, scopes: ['NEGOTIATE'] } }
}

// The approval is a request for scopes, since a granted act would leave an audit entry of its own.
const onApproval = {
  needs: 'member',
  outsider: 'NOT_FOUND',
  async arrange({ member }) {
    const { caller, args } = await scopeRequest(member)
    const { approval } = await caller.do('delegationRequestScopes', args)
    return { caller: member, args: { id: approval.id } }
  },
}

export const delegationScenarios = {
  approvalGrant: onApproval,
  approvalDeny: onApproval,
  delegationRequestScopes: {
    needs: 'delegation',
    apart: true,
    outsider: 'FORBIDDEN',
    arrange: ({ member }) => scopeRequest(member),
  },
  delegationRequestToken: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    async arrange({ guild, member }) {
      const { agent, delegationId: id } = await anotherAgentOf(member)
      const moderator = await guild.moderator()
      const { token } = await moderator.do('credentialIssue', { actorId: agent.id })
      const query = `{ approvals(delegationId: "${id}") { nodes { id } } }`
      await member.do('approvalDeny', (await member.query(query)).approvals.nodes[0])
      return { caller: await guild.withToken(token), args: { id } }
    },
  },
  delegationGrant: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { agent, delegationId } = await anotherAgentOf(member)
      await member.do('delegationRevoke', { id: delegationId })
      return {
        caller: member,
        args: { input: { agentId: agent.id } },
        otherArgs: { input: { agentId: agent.id, scopes: ['NEGOTIATE'] } },
      }
    },
  },
  partyHandOver: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member, agent }) {
      const { partyId } = await publish(agent)
      return { caller: member, args: { id: partyId, fromId: agent.id, toId: member.id } }
    },
  },
  delegationUpdate: onAnotherDelegation({ input: { scopes: ['NEGOTIATE'] } }),
  delegationPause: onAnotherDelegation(),
  delegationResume: onAnotherDelegation({}, { paused: true }),
  delegationRevoke: onAnotherDelegation(),
}
