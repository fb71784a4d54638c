import { standingParty } from '../teams.js'

/** The agent acts on a party that it leads, and that the partner is in unless `alone`. */
function asLeader(makeArgs = (_cast) => ({}), { alone = false } = {}) {
  return {
    needs: 'COORDINATE_PARTY',
    outsider: 'FORBIDDEN',
    async arrange(cast) {
      const { id } = await standingParty(cast.agent, alone ? [] : [cast.partner])
      return { caller: cast.agent, args: { id, ...makeArgs(cast) } }
    },
  }
}

export const partyScenarios = {
  partyCreate: {
    needs: 'COORDINATE_PARTY',
    outsider: 'DELEGATION_INACTIVE',
    arrange: ({ agent, member }) => ({
      caller: agent,
      args: { onBehalfOf: member.id, input: { name: 'Marsh wardens' } },
      otherArgs: { onBehalfOf: member.id, input: { name: 'Hill wardens' } },
    }),
  },
  partyUpdate: asLeader(() => ({ input: { lookingFor: ['scribe'] } })),
  partySetStatus: asLeader(() => ({ status: 'ACTIVE' })),
  partyInvite: asLeader(({ partner }) => ({ actorId: partner.id }), { alone: true }),
  partyRemoveMember: asLeader(({ partner }) => ({ actorId: partner.id })),
  partyPassLead: asLeader(({ partner }) => ({ toId: partner.id })),
  partyDisband: asLeader(),
  partyApply: {
    needs: 'ACCEPT_QUEST',
    outsider: 'DELEGATION_INACTIVE',
    async arrange({ agent, member, partner }) {
      const { id } = await standingParty(partner)
      return { caller: agent, args: { id, onBehalfOf: member.id } }
    },
  },
  partyLeave: {
    needs: 'ACCEPT_QUEST',
    outsider: 'FORBIDDEN',
    async arrange({ agent, partner }) {
      const { id } = await standingParty(partner, [agent])
      return { caller: agent, args: { id } }
    },
  },
  seatAlertsSet: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    arrange: ({ partner }) => ({
      caller: partner,
      args: { agentId: partner.id, enabled: true },
      otherArgs: { agentId: partner.id, enabled: false },
    }),
  },
}
