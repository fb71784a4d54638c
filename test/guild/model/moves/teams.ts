import { expect } from 'vitest'
import { usd } from '../../../support/teams.js'
import { anyCaller, newHolding } from './quests.js'
import { onSubject, someoneInParty } from './subjects.js'

const RECRUITING_QUESTS = ['OPEN', 'FORMING_PARTY']
const STANDING = ['RECRUITING', 'ACTIVE', 'DELIVERING']
const OTHER_SIDE = { HOST: 'CANDIDATE', CANDIDATE: 'HOST' }
const SCOPE_TO_PROPOSE = {
  INVITATION: 'COORDINATE_PARTY',
  APPLICATION: 'ACCEPT_QUEST',
  OFFER: 'NEGOTIATE',
}

const awaited = (_world, proposal) => [proposal[proposal.awaiting]]
const proposer = (_world, proposal) => [proposal[OTHER_SIDE[proposal.awaiting]]]
const anyone = (world, dice) => dice.pick(world.players).id
const aReward = (dice) => usd(1 + dice.below(1000))

/** A move on the proposals of one kind, which favours those that can still be answered. */
function onProposal(kind, scope, holders, action, more = {}) {
  const follows = { proposals: [action], quests: action === 'accept' ? ['takeSeat', 'start'] : [] }
  const move = onSubject('proposals', {
    weight: 3,
    scope,
    holders,
    from: ['PENDING'],
    follows,
    ...more,
  })
  return {
    ...move,
    plan(world, dice) {
      const proposals = world.state.proposals.filter((each) => each.kind === kind && !each.expired)
      return move.plan(
        Object.create(world, { state: { value: { ...world.state, proposals } } }),
        dice,
      )
    },
  }
}

/** Accepting binds the other side, whose authority must hold at that moment too. */
function expectBothSidesAuthority(world, { subjectId }) {
  const { authority } = world
  const proposal = world.state.proposals.find((each) => each.id === subjectId)
  const [side] = proposer(world, proposal)
  const speakerId = proposal.proposedById === side.memberId ? side.memberId : side.actorId
  const word = { scope: SCOPE_TO_PROPOSE[proposal.kind], holdings: [side] }
  expect(
    authority.over(speakerId, word),
    "accepted without the proposer's authority",
  ).not.toBeNull()
  if (proposal.seatId) return

  const { actorId, memberId } = proposal.CANDIDATE
  const stands = (each) =>
    each.agentId === actorId && each.memberId === memberId && !authority.hasEnded(each)
  const takerId = !memberId || authority.delegations.some(stands) ? actorId : memberId
  const seat = { scope: 'ACCEPT_QUEST', holdings: [proposal.CANDIDATE] }
  expect(authority.over(takerId, seat), 'joined without authority').not.toBeNull()
}

const accepting = { alsoNeeded: expectBothSidesAuthority }

function applyTo(list, from) {
  return {
    weight: 4,
    scope: 'ACCEPT_QUEST',
    right: newHolding,
    plan(world, dice) {
      const subject = dice.pick(world.state[list].filter((each) => from.includes(each.status)))
      if (!subject) return undefined
      const { caller, onBehalfOf } = anyCaller(world, dice)
      return { caller, args: { id: subject.id, onBehalfOf } }
    },
  }
}

function byLeader(weight, more) {
  const holders = (_world, party) => [party.leader]
  return onSubject('parties', {
    weight,
    scope: 'COORDINATE_PARTY',
    from: STANDING,
    holders,
    ...more,
  })
}

/** Who may make an offer depends on whom it names, and on whether they hold a seat. */
function rightToOffer(world, request) {
  const { caller, args } = request
  const quest = world.state.quests.find((each) => each.id === args.id)
  const { authority } = world
  const hasPassed = ({ actorId, memberId }) =>
    !authority.delegations.some(
      (each) => each.agentId === actorId && each.memberId === memberId && !authority.hasEnded(each),
    )
  const seats = world.inParty('seats', quest)
  const held =
    seats.find((seat) => seat.actorId === args.actorId) ??
    seats.find((seat) => seat.memberId === args.actorId && hasPassed(seat))
  if (held) return { holdings: [held, quest.publisher], partyId: quest.partyId }
  if (args.actorId === authority.rootOf(caller.id)) return newHolding(world, request)
  return { holdings: [quest.publisher], partyId: quest.partyId }
}

export const teamMoves = {
  questInvite: onSubject('quests', {
    weight: 3,
    scope: 'COORDINATE_PARTY',
    from: RECRUITING_QUESTS,
    holders: (world, quest) => [quest.leader, ...world.inParty('roster', quest)],
    args: ({ id }, world, dice) => ({ id, actorId: anyone(world, dice) }),
  }),
  invitationAccept: onProposal('INVITATION', 'ACCEPT_QUEST', awaited, 'accept', {
    ...accepting,
    weight: 8,
  }),
  invitationDecline: onProposal('INVITATION', 'ACCEPT_QUEST', awaited, 'decline'),
  invitationWithdraw: onProposal('INVITATION', 'COORDINATE_PARTY', proposer, 'withdraw'),
  questApply: applyTo('quests', RECRUITING_QUESTS),
  partyApply: applyTo('parties', ['RECRUITING']),
  applicationAccept: onProposal('APPLICATION', 'COORDINATE_PARTY', awaited, 'accept', {
    ...accepting,
    weight: 8,
  }),
  applicationDecline: onProposal('APPLICATION', 'COORDINATE_PARTY', awaited, 'decline'),
  applicationWithdraw: onProposal('APPLICATION', 'ACCEPT_QUEST', proposer, 'withdraw'),
  offerMake: {
    weight: 6,
    scope: 'NEGOTIATE',
    secondScope: 'ACCEPT_QUEST',
    right: rightToOffer,
    plan(world, dice) {
      const quest = dice.pick(world.state.quests.filter((each) => each.partyStatus !== 'DISBANDED'))
      if (!quest) return undefined
      const actorId = dice.chance(60) ? anyone(world, dice) : someoneInParty(world, dice, quest)
      const caller = dice.favour(
        [world.actor(actorId), ...world.around([quest.publisher])],
        world.players,
      )
      return { caller, args: { id: quest.id, actorId, reward: aReward(dice) } }
    },
  },
  offerCounter: onProposal('OFFER', 'NEGOTIATE', awaited, 'counter', {
    secondScope: 'ACCEPT_QUEST',
    args: ({ id, revision }, _world, dice) => ({ id, revision, reward: aReward(dice) }),
  }),
  offerAccept: onProposal('OFFER', 'NEGOTIATE', awaited, 'accept', {
    ...accepting,
    weight: 5,
    secondScope: 'ACCEPT_QUEST',
    args: ({ id, revision }) => ({ id, revision }),
  }),
  offerDecline: onProposal('OFFER', 'NEGOTIATE', awaited, 'decline'),
  offerWithdraw: onProposal('OFFER', 'NEGOTIATE', proposer, 'withdraw'),

  partyCreate: {
    weight: 2,
    scope: 'COORDINATE_PARTY',
    right: newHolding,
    plan(world, dice) {
      const { caller, onBehalfOf } = anyCaller(world, dice)
      return {
        caller,
        args: { input: { name: 'Wardens', maxSize: 2 + dice.below(3) }, onBehalfOf },
      }
    },
  },
  partyUpdate: byLeader(1, {
    args: ({ id }, _world, dice) => ({ id, input: { maxSize: 1 + dice.below(4) } }),
  }),
  partySetStatus: byLeader(2, {
    follows: { parties: ['recruit', 'activate', 'deliver'] },
    args: ({ id }, _world, dice) => ({ id, status: dice.pick(STANDING) }),
  }),
  partyInvite: byLeader(4, {
    args: ({ id }, world, dice) => ({ id, actorId: anyone(world, dice) }),
  }),
  partyRemoveMember: byLeader(3, {
    args: (party, world, dice) => ({ id: party.id, actorId: someoneInParty(world, dice, party) }),
  }),
  partyPassLead: byLeader(3, {
    args: (party, world, dice) => ({ id: party.id, toId: someoneInParty(world, dice, party) }),
  }),
  partyDisband: byLeader(1, { follows: { parties: ['disband'] }, moderators: true }),
  partyLeave: onSubject('parties', {
    weight: 3,
    scope: 'ACCEPT_QUEST',
    from: STANDING,
    holders: (world, party) => world.inParty('roster', party),
  }),
}
