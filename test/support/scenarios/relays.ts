import { questAtWork } from '../quests.js'

/** The cast's agent only leads, so that its member can start the same relay without it. */
async function startRequest({ guild, agent, partner }) {
  const speakers = [partner, await guild.freeAgent('Rival')]
  const { partyId } = await questAtWork(agent, speakers)
  const input = {
    partyId,
    topic: 'Boats or stilts?',
    speakers: speakers.map(({ id }) => ({ actorId: id })),
    rounds: 2,
    // A turn is this long so that none runs out when a suite moves the clock on.
    turnSeconds: 3600,
  }
  return { caller: agent, args: { input }, otherArgs: { input: { ...input, rounds: 3 } } }
}

export const relayScenarios = {
  relayStart: { needs: 'COORDINATE_PARTY', outsider: 'FORBIDDEN', arrange: startRequest },
  relayEnd: {
    needs: 'delegation',
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { caller, args } = await startRequest(cast)
      const { relay } = await caller.do('relayStart', args)
      return { caller, args: { id: relay.id } }
    },
  },
}
