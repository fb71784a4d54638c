import { holderNow } from '../../authority/delegations/holder.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { link, optionalLink } from '../../kernel/graphql/entities.js'
import { pendingStatusAt } from '../../kernel/pending.js'
import type { SharedReward } from '../quests/terms.js'
import { PROPOSAL_LIMITS } from './limits.js'
import { sideOf, termsOf } from './proposals.js'

export const ProposalKind = enumType('ProposalKind', 'What is proposed.', {
  INVITATION: 'A party asks someone in.',
  APPLICATION: 'Someone asks for a seat, or for a place in a standing party.',
  OFFER: 'Either side names its own reward or deadline for a seat.',
})

export const ProposalStatus = enumType('ProposalStatus', 'Where a proposal stands.', {
  PENDING: 'It waits for an answer.',
  ACCEPTED: 'The candidate has the place, on its terms.',
  DECLINED: 'The other side said no.',
  WITHDRAWN: 'The side that made it took it back.',
  EXPIRED: `It had no answer within ${PROPOSAL_LIMITS.days} days.`,
  CLOSED: 'Its seat, quest or party is gone, or the listed terms have changed.',
})

const SharedRewardType = builder.objectRef<SharedReward>('SharedReward').implement({
  description: "A whole quest's reward, which several seats share. The guild does not divide it.",
  fields: (t) => ({
    amount: t.expose('amount', { type: 'Decimal', description: 'How much, for all of them.' }),
    currency: t.exposeString('currency', { description: 'Of what, in upper case.' }),
    seats: t.exposeInt('seats', { description: 'How many seats it is for.' }),
  }),
})

builder.objectType('Proposal', {
  description: 'An invitation, an application or an offer. Only its two sides see it.',
  interfaces: ['Node'],
  fields: (t) => ({
    kind: t.expose('kind', { type: ProposalKind, description: 'Which of the three it is.' }),
    status: t.field({
      type: ProposalStatus,
      description: 'Where it stands.',
      resolve: (proposal, _args, { guild }) => pendingStatusAt(proposal, guild.clock()),
    }),
    party: link(t, 'Party', (proposal) => proposal.partyId, 'The party, which leads to any quest.'),
    role: t.exposeString('roleName', { nullable: true, description: "The role's name." }),
    changesTerms: t.boolean({
      description: 'Whether it is an offer of new terms for a seat that the candidate holds.',
      resolve: (proposal) => proposal.seatId !== null,
    }),
    host: link(
      t,
      'Actor',
      (proposal) => proposal.hostId,
      "The party's leader, or whoever in it invited.",
    ),
    hostOnBehalfOf: optionalLink(
      t,
      'Member',
      (proposal) => proposal.hostForId,
      'For whom the host acts.',
    ),
    candidate: link(t, 'Actor', (proposal) => proposal.candidateId, 'Who would have the place.'),
    candidateOnBehalfOf: optionalLink(
      t,
      'Member',
      (proposal) => proposal.candidateForId,
      'For whom.',
    ),
    proposedBy: link(t, 'Actor', (proposal) => proposal.proposedById, 'Who put the present terms.'),
    awaiting: optionalLink(
      t,
      'Actor',
      (proposal, context) =>
        pendingStatusAt(proposal, context.guild.clock()) === 'PENDING'
          ? holderNow(context, sideOf(proposal, proposal.awaiting))
          : null,
      'Who is to answer. Null once it has ended.',
    ),
    revision: t.exposeInt('revision', { description: '1, and one more for each counter-offer.' }),
    reward: t.field({
      type: 'Reward',
      nullable: true,
      description: 'What the seat itself would earn. Null if it has only a `sharedReward`.',
      resolve: (proposal) => termsOf(proposal).reward,
    }),
    sharedReward: t.field({
      type: SharedRewardType,
      nullable: true,
      description: "The whole quest's reward, if the seat would have only a share of it.",
      resolve: (proposal) => termsOf(proposal).sharedReward,
    }),
    deadline: t.expose('deadline', {
      type: 'DateTime',
      nullable: true,
      description: 'When its work would be due.',
    }),
    message: t.exposeString('message', {
      nullable: true,
      description: 'What came with the present terms.',
    }),
    reason: t.exposeString('reason', {
      nullable: true,
      description: 'Why it was declined, withdrawn or closed.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was first made.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      description: 'Until when it can be answered.',
    }),
  }),
})
