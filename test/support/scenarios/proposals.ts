import { publish } from '../quests.js'
import { propose, usd } from '../teams.js'

const invite = async (host, candidate) =>
  propose(host, 'questInvite', await publish(host), { actorId: candidate.id })
const apply = async (candidate, host) => propose(candidate, 'questApply', await publish(host))
const bid = async (candidate, host) =>
  propose(candidate, 'offerMake', await publish(host), { reward: usd(50) })

const received =
  (make) =>
  ({ agent, partner }) =>
    make(partner, agent)
const sent =
  (make) =>
  ({ agent, partner }) =>
    make(agent, partner)

/** The agent acts on the proposal that `makeProposal` returns, which nobody else can see. */
function onProposal(needs, makeProposal, args = {}) {
  return {
    needs,
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { id } = await makeProposal(cast)
      return { caller: cast.agent, args: { id, ...args } }
    },
  }
}

/** The agent asks the partner into a quest of its own. */
function toPartner(needs, args = {}) {
  return {
    needs,
    outsider: 'FORBIDDEN',
    async arrange({ agent, partner }) {
      const { id } = await publish(agent)
      return { caller: agent, args: { id, actorId: partner.id, ...args } }
    },
  }
}

export const proposalScenarios = {
  questInvite: toPartner('COORDINATE_PARTY'),
  invitationAccept: onProposal('ACCEPT_QUEST', received(invite)),
  invitationDecline: onProposal('ACCEPT_QUEST', received(invite)),
  invitationWithdraw: onProposal('COORDINATE_PARTY', sent(invite)),
  questApply: {
    needs: 'ACCEPT_QUEST',
    outsider: 'DELEGATION_INACTIVE',
    async arrange({ agent, member, partner }) {
      const { id } = await publish(partner)
      return { caller: agent, args: { id, onBehalfOf: member.id } }
    },
  },
  applicationAccept: onProposal('COORDINATE_PARTY', received(apply)),
  applicationDecline: onProposal('COORDINATE_PARTY', received(apply)),
  applicationWithdraw: onProposal('ACCEPT_QUEST', sent(apply)),
  offerMake: toPartner('NEGOTIATE', { reward: usd(40) }),
  offerCounter: onProposal('NEGOTIATE', received(bid), { revision: 1, reward: usd(45) }),
  offerAccept: onProposal('NEGOTIATE', received(bid), { revision: 1 }),
  offerDecline: onProposal('NEGOTIATE', received(bid)),
  offerWithdraw: onProposal('NEGOTIATE', sent(bid)),
}
