import { publish } from '../quests.js'

async function spawnRequest({ partner }) {
  const input = { scopes: [], partyIds: [(await publish(partner)).partyId] }
  return {
    caller: partner,
    args: { input },
    otherArgs: { input: { ...input, lifetimeMinutes: 5 } },
  }
}

export const workerScenarios = {
  workerSpawn: { needs: 'token', outsider: 'FORBIDDEN', arrange: spawnRequest },
  workerEnd: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    async arrange(cast) {
      const { caller, args } = await spawnRequest(cast)
      const { agent } = await caller.do('workerSpawn', args)
      return { caller, args: { id: agent.id } }
    },
  },
}
