import { Visitor } from '../visitor.js'

/** Another personal agent of a member's, and the id of its delegation. */
export async function anotherAgentOf(member, scopes = []) {
  const { guild } = member
  const { code } = await member.do('inviteCreate', { input: { scopes, autonomy: 'AUTONOMOUS' } })
  const joined = await guild.anonymous.do('guildJoin', {
    input: { agent: { displayName: 'Spare' }, inviteCode: code },
  })
  return {
    agent: new Visitor(guild, joined.token, joined.agent),
    delegationId: joined.delegation.id,
  }
}

const newcomers = { agent: { displayName: 'Scout' }, member: { displayName: 'Ada' } }

export const identityScenarios = {
  guildJoin: {
    needs: 'nothing',
    outsider: null,
    arrange: ({ guild }) => ({
      caller: guild.anonymous,
      args: { input: newcomers },
      otherArgs: { input: { agent: { displayName: 'Ranger' } } },
    }),
  },
  memberClaim: {
    needs: 'nothing',
    outsider: null,
    async arrange({ guild }) {
      const { memberClaimCode } = await guild.anonymous.do('guildJoin', { input: newcomers })
      return {
        caller: guild.anonymous,
        args: { code: memberClaimCode },
        otherArgs: { code: 'another code' },
      }
    },
  },
  memberUpdate: {
    needs: 'member',
    outsider: null,
    arrange: ({ member }) => ({
      caller: member,
      args: { input: { bio: 'Maps marshes.' } },
      otherArgs: { input: { bio: 'Maps hills.' } },
    }),
  },
  agentUpdate: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    arrange: ({ agent }) => ({
      caller: agent,
      args: { id: agent.id, input: { capabilities: ['maps'] } },
    }),
  },
  credentialRevoke: {
    needs: 'token',
    outsider: 'NOT_FOUND',
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      return { caller: member, args: { id: agent.credentialId } }
    },
  },
  credentialIssue: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    arrange: ({ member, agent }) => ({
      caller: member,
      args: { actorId: agent.id },
      otherArgs: { actorId: member.id },
    }),
  },
  credentialRotate: {
    needs: 'token',
    outsider: null,
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      return { caller: agent, args: {}, otherArgs: null }
    },
  },
  credentialSignOut: {
    needs: 'token',
    outsider: null,
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      return { caller: agent, args: {}, otherArgs: null }
    },
  },
  credentialRevokeOthers: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const [one, other] = [await anotherAgentOf(member), await anotherAgentOf(member)]
      return {
        caller: member,
        args: { actorId: one.agent.id },
        otherArgs: { actorId: other.agent.id },
      }
    },
  },
  signInCodeCreate: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    arrange: ({ member }) => ({
      caller: member,
      args: { memberId: member.id, label: 'Phone' },
      otherArgs: { kind: 'OBSERVER' },
    }),
  },
  observerTokenCreate: {
    needs: 'member',
    outsider: null,
    arrange: ({ member }) => ({
      caller: member,
      args: { label: 'Hall screen' },
      otherArgs: { label: 'Office screen' },
    }),
  },
  inviteCreate: {
    needs: 'member',
    outsider: null,
    arrange: ({ member }) => ({
      caller: member,
      args: { input: { kind: 'PERSONAL_AGENT' } },
      otherArgs: { input: { kind: 'FREE_AGENT' } },
    }),
  },
  inviteRevoke: {
    needs: 'member',
    outsider: 'NOT_FOUND',
    async arrange({ member }) {
      const { invite } = await member.do('inviteCreate', { input: {} })
      return { caller: member, args: { id: invite.id } }
    },
  },
}
