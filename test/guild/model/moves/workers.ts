import { HOUR, later } from '../../../../src/platform/clock.js'
import { ALL_SCOPES } from '../../../support/guild.js'
import { Visitor } from '../../../support/visitor.js'

export const workerMoves = {
  workerSpawn: {
    weight: 3,
    plan(world, dice) {
      const { authority, state } = world
      const place = dice.pick(state.roster.filter((each) => !authority.isMember(each.actorId)))
      if (!place) return undefined
      const caller = dice.favour(world.around([place]), world.actors)
      const input = { scopes: dice.mostOf(ALL_SCOPES), partyIds: [place.partyId] }
      return { caller, args: { input }, partyId: place.partyId }
    },
    permits(world, request) {
      const { caller, args, partyId } = request
      const holdings = world.inParty('roster', request)
      const has = (scope) => world.authority.over(caller.id, { scope, holdings, partyId })
      return !world.authority.isMember(caller.id) && args.input.scopes.every(has)
    },
    learn(world, request, { agent, token }) {
      const { authority, guild } = world
      const { caller, args, partyId } = request
      const rootId = authority.rootOf(caller.id)
      const { memberId } = world.inParty('roster', request).find((each) => each.actorId === rootId)
      const delegation = authority.inForce(caller.id, memberId)
      const usualEnd = later(guild.now(), HOUR)
      const delegationEnd = delegation?.expiresAt ?? usualEnd
      world.actors.push(new Visitor(guild, token, agent))
      authority.workers.set(agent.id, {
        rootId,
        partyId,
        spawnerId: caller.id,
        delegationId: delegation?.id,
        scopes: args.input.scopes,
        expiresAt: delegationEnd < usualEnd ? delegationEnd : usualEnd,
      })
    },
  },
  workerEnd: {
    weight: 1,
    plan(world, dice) {
      const { workers } = world.authority
      const id = dice.pick([...workers.keys()])
      const spawner = world.actor(workers.get(id)?.spawnerId)
      return id && { caller: dice.favour([spawner], world.actors), args: { id } }
    },
    permits({ authority, moderator, owners }, { caller, args }) {
      const { spawnerId, rootId, delegationId } = authority.workers.get(args.id)
      const served = authority.delegations.find((each) => each.id === delegationId)?.memberId
      const entitled = [args.id, spawnerId, rootId, served, owners.get(rootId), moderator.id]
      return entitled.includes(caller.id)
    },
    learn({ authority }, { args }) {
      authority.workers.get(args.id).ended = true
    },
  },
}
