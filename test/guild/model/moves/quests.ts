import { leader, onSubject, someoneInParty } from './subjects.js'

const publisher = (_world, quest) => [quest.publisher]
const seatHolders = (world, quest) => world.inParty('seats', quest)

export function anyCaller(world, dice) {
  const others = world.actors.filter((actor) => actor !== world.moderator)
  const caller = dice.favour(world.agents, others)
  const granted = world.members.filter((member) => world.authority.inForce(caller.id, member.id))
  const member = dice.favour(granted, world.members)
  return { caller, onBehalfOf: dice.chance(granted.length > 0 ? 60 : 10) ? member.id : undefined }
}

export function newHolding(world, { caller, args }) {
  const memberId = args.onBehalfOf ?? world.owners.get(caller.id) ?? null
  const forAnotherMember = world.authority.isMember(caller.id) && memberId && memberId !== caller.id
  return { holdings: forAnotherMember ? [] : [{ actorId: caller.id, memberId }] }
}

function byPublisher(weight, from, follows, more = {}) {
  return onSubject('quests', {
    scope: 'PUBLISH_QUEST',
    holders: publisher,
    weight,
    from,
    follows,
    ...more,
  })
}

const withReason = ({ id }) => ({ id, reason: 'More.' })
const vacating = { quests: ['vacateSeat'], tasks: ['release'] }
const STAFFED = ['FORMING_PARTY', 'IN_PROGRESS']
const bothSides = (world, quest) => [...seatHolders(world, quest), quest.publisher]

const onHolder = (quest, world, dice) => ({
  id: quest.id,
  actorId: someoneInParty(world, dice, quest),
})

export const questMoves = {
  questPublish: {
    weight: 4,
    scope: 'PUBLISH_QUEST',
    right: newHolding,
    plan(world, dice) {
      const { caller, onBehalfOf } = anyCaller(world, dice)
      const count = dice.below(3)
      const input = { title: 'Map the marsh', roles: count > 0 ? [{ name: 'scout', count }] : [] }
      return { caller, args: { input, onBehalfOf } }
    },
  },
  questAccept: {
    weight: 10,
    scope: 'ACCEPT_QUEST',
    right: newHolding,
    follows: { quests: ['takeSeat', 'start'], proposals: ['accept'] },
    plan(world, dice) {
      const { quests } = world.state
      const recruiting = quests.filter((quest) => quest.partyStatus === 'RECRUITING')
      if (recruiting.length === 0) return undefined
      const { caller, onBehalfOf } = anyCaller(world, dice)
      return { caller, args: { id: dice.favour(recruiting, quests).id, onBehalfOf } }
    },
  },
  questStart: byPublisher(3, ['FORMING_PARTY'], { quests: ['start'] }),
  questCancel: byPublisher(
    1,
    STAFFED,
    { quests: ['cancel'], tasks: ['cancel'] },
    { args: withReason, moderators: true },
  ),
  questRequestChanges: byPublisher(
    6,
    ['REVIEW'],
    { quests: ['requestChanges'] },
    { args: withReason, moderators: true },
  ),
  questComplete: byPublisher(
    8,
    ['REVIEW'],
    { quests: ['complete', 'award'], tasks: ['cancel'] },
    { args: withReason, supervision: 'final', moderators: true },
  ),
  questDeliver: onSubject('quests', {
    weight: 8,
    scope: 'DELIVER_RESULTS',
    from: ['IN_PROGRESS'],
    holders: (world, quest) => [...seatHolders(world, quest), quest.leader],
    follows: { quests: ['deliver'] },
  }),
  questLeave: onSubject('quests', {
    weight: 2,
    scope: 'ACCEPT_QUEST',
    from: STAFFED,
    holders: seatHolders,
    follows: vacating,
  }),
  questVacateSeat: onSubject('quests', {
    weight: 2,
    scope: 'COORDINATE_PARTY',
    from: STAFFED,
    holders: leader,
    follows: vacating,
    moderators: true,
    args: (quest, world, dice) => ({ ...onHolder(quest, world, dice), reason: 'Gone.' }),
  }),
  questAskToLeave: onSubject('quests', {
    weight: 1,
    scope: 'COORDINATE_PARTY',
    from: STAFFED,
    holders: leader,
    args: onHolder,
  }),
  rulingRequest: onSubject('quests', {
    weight: 3,
    scope: 'DELIVER_RESULTS',
    from: [...STAFFED, 'REVIEW'],
    when: (quest) => quest.delivered,
    holders: bothSides,
    args: withReason,
  }),
  rulingRequestClose: onSubject('quests', {
    weight: 2,
    scope: 'DELIVER_RESULTS',
    from: [...STAFFED, 'REVIEW'],
    when: (quest) => quest.disputed,
    holders: bothSides,
    moderators: true,
    args: withReason,
  }),
  partyHandOver: {
    weight: 2,
    follows: { tasks: ['assign'] },
    plan(world, dice) {
      const place = dice.pick(world.state.roster.filter((each) => each.memberId))
      if (!place) return undefined
      const member = world.actor(place.memberId)
      const toId = dice.chance(50) ? member.id : dice.pick(world.agents).id
      const args = { id: place.partyId, fromId: place.actorId, toId }
      return { caller: dice.favour([member], world.actors), args, member }
    },
    permits: (_world, { caller, member }) => caller === member,
  },
}
