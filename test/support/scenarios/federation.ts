import { addForeignPeer, openForeignGuild } from '../foreign-guild.js'

const sharedPeers = new WeakMap()

/** All of a guild's scenarios share one peer, since a guild may have only a few. */
export function peerOf(guild) {
  if (!sharedPeers.has(guild)) sharedPeers.set(guild, addForeignPeer(guild))
  return sharedPeers.get(guild)
}

export const federationScenarios = {
  peerAdd: {
    needs: 'moderator',
    outsider: 'FORBIDDEN',
    async arrange({ moderator }) {
      const [one, other] = [await openForeignGuild(), await openForeignGuild()]
      return { caller: moderator, args: { url: one.url }, otherArgs: { url: other.url } }
    },
  },
  peerRemove: {
    needs: 'moderator',
    outsider: 'FORBIDDEN',
    async arrange({ guild, moderator }) {
      return { caller: moderator, args: { id: (await addForeignPeer(guild)).id } }
    },
  },
  passportIssue: {
    needs: 'delegation',
    outsider: null,
    async arrange({ guild, agent }) {
      const peer = await peerOf(guild)
      return { caller: agent, args: { peerId: peer.id }, otherArgs: { peerId: peer.url } }
    },
  },
  passportPresent: {
    needs: 'nothing',
    outsider: null,
    async arrange({ guild }) {
      const peer = await peerOf(guild)
      return {
        caller: guild.anonymous,
        args: { passport: await peer.passportFor(guild) },
        otherArgs: { passport: await peer.passportFor(guild) },
      }
    },
  },
  waiverSet: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ guild }) {
      const { member, delegationId } = await guild.memberWithAgent()
      const args = { delegationId, peerId: (await peerOf(guild)).id, scopes: ['ACCEPT_QUEST'] }
      return { caller: member, args, otherArgs: { ...args, scopes: [] } }
    },
  },
}
