import { HOUR, later } from '../../../../src/platform/clock.js'
import { ALL_SCOPES } from '../../../support/guild.js'

const AUTONOMIES = ['SUPERVISED', 'SUPERVISED', 'DELEGATED', 'AUTONOMOUS']

function someTerms(world, dice) {
  return {
    scopes: dice.mostOf(ALL_SCOPES),
    autonomy: dice.pick(AUTONOMIES),
    expiresAt: dice.chance(30) ? later(world.guild.now(), HOUR) : null,
  }
}

function onDelegation(weight, from, action, change) {
  return {
    weight,
    follows: { delegations: [action], approvals: ['fail'] },
    plan(world, dice) {
      const { authority } = world
      const all = authority.delegations
      const ready = all.filter((each) => each.status === from && !authority.hasEnded(each))
      if (ready.length === 0) return undefined
      const delegation = dice.favour(ready, all)
      const input = change ? {} : { input: someTerms(world, dice) }
      const caller = dice.favour([world.actor(delegation.memberId)], world.actors)
      return { caller, args: { id: delegation.id, ...input }, delegation }
    },
    permits: (_world, { caller, delegation }) => caller.id === delegation.memberId,
    learn: (_world, { delegation, args }) => Object.assign(delegation, change ?? args.input),
  }
}

function onApproval(weight, actions) {
  return {
    weight,
    follows: { approvals: actions },
    plan(world, dice) {
      const { approvals } = world.state
      const pending = approvals.filter((approval) => approval.status === 'PENDING')
      const waiting = pending.filter((approval) => !approval.expired)
      if (waiting.length === 0 && (pending.length === 0 || dice.chance(95))) return undefined
      const { id } = dice.favour(waiting, approvals)
      const member = world.actor(world.approvals.get(id).memberId)
      return { caller: dice.favour([member], world.actors), args: { id }, member }
    },
    permits: (_world, { caller, member }) => caller === member,
  }
}

function byModerator(weight, candidates, learn) {
  return {
    weight,
    plan(world, dice) {
      const target = dice.pick(candidates(world))
      const caller = dice.favour([world.moderator], world.actors)
      return target && { caller, args: { id: target.id } }
    },
    permits: (world, { caller }) => caller === world.moderator,
    learn: ({ authority }, { args }) => learn(authority, args.id),
  }
}

export const authorityMoves = {
  delegationGrant: {
    weight: 10,
    follows: { approvals: ['fail'] },
    plan(world, dice) {
      // Without prompt new grants, a game would soon be left with no delegation to test.
      const standing = world.authority.delegations.filter((each) => !world.authority.hasEnded(each))
      const lacking = world.agents.filter(({ id }) => !standing.some((each) => each.agentId === id))
      if (lacking.length === 0 && dice.chance(90)) return undefined
      const agentId = dice.favour(lacking, world.agents).id
      const owner = world.actor(world.owners.get(agentId))
      const caller = dice.favour(owner ? [owner] : world.members, world.players)
      return { caller, args: { input: { agentId, ...someTerms(world, dice) } } }
    },
    permits: ({ authority, owners }, { caller, args }) =>
      authority.isMember(caller.id) && (owners.get(args.input.agentId) ?? caller.id) === caller.id,
    learn({ authority }, { caller, args }, { delegation }) {
      authority.addDelegation({ ...args.input, id: delegation.id, memberId: caller.id })
    },
  },
  delegationUpdate: onDelegation(2, 'ACTIVE', 'update'),
  delegationPause: onDelegation(1, 'ACTIVE', 'pause', { status: 'PAUSED' }),
  delegationResume: onDelegation(6, 'PAUSED', 'resume', { status: 'ACTIVE' }),
  delegationRevoke: onDelegation(1, 'ACTIVE', 'revoke', { status: 'REVOKED' }),
  approvalGrant: onApproval(12, ['grant', 'fail']),
  approvalDeny: onApproval(2, ['deny']),
  actorSuspend: byModerator(
    1,
    (world) => world.players,
    (authority, id) => {
      authority.suspended.add(id)
      for (const worker of authority.workers.values()) worker.ended ||= worker.rootId === id
    },
  ),
  actorReinstate: byModerator(
    6,
    (world) => [...world.authority.suspended].map((id) => world.actor(id)),
    (authority, id) => authority.suspended.delete(id),
  ),
}
