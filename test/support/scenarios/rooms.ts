import { publish } from '../quests.js'

export const roomScenarios = {
  messageSend: {
    needs: 'delegation',
    outsider: 'FORBIDDEN',
    async arrange({ agent }) {
      const to = { partyId: (await publish(agent)).partyId }
      return {
        caller: agent,
        args: { input: { to, text: 'We leave at dawn.' } },
        otherArgs: { input: { to, text: 'We leave at dusk.' } },
      }
    },
  },
}
