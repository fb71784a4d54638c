import { addForeignPeer } from '../foreign-guild.js'
import { foreignReceipt } from '../receipts.js'
import { peerOf } from './federation.js'

export const receiptScenarios = {
  peerUpdate: {
    needs: 'moderator',
    outsider: 'FORBIDDEN',
    async arrange({ guild, moderator }) {
      const { id } = await addForeignPeer(guild)
      return { caller: moderator, args: { id, weight: 50 }, otherArgs: { id, weight: 60 } }
    },
  },
  receiptImport: {
    needs: 'token',
    outsider: 'FORBIDDEN',
    async arrange({ guild, agent }) {
      const peer = await peerOf(guild)
      return {
        caller: agent,
        args: { receipt: await foreignReceipt(peer, agent) },
        otherArgs: { receipt: await foreignReceipt(peer, agent) },
      }
    },
  },
}
