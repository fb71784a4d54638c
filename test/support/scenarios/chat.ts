import { randomUUID } from 'node:crypto'
import { hashOfCode } from '../../../src/guild/authority/identity/short-codes.js'
import { chatBind } from '../../../src/guild/integrations/chat/binding.js'
import { chatLink } from '../../../src/guild/integrations/chat/linking.js'
import { standingParty } from '../teams.js'
import { anotherAgentOf } from './identity.js'

/** Does what the bridge would with a typed code. No server is set up for the app, so nothing is sent. */
function redeem(guild, command, code, input) {
  const args = { appId: randomUUID(), codeHash: hashOfCode(code), ...input }
  return guild.server.guild.execute(command, { args })
}

export async function bindIdleGroup(leader, { partyId }, chatId = 'group') {
  const { code } = await leader.do('chatBindCodeCreate', { partyId })
  await redeem(leader.guild, chatBind, code, { chatId })
}

export async function addIdleLink(member, name = 'Someone') {
  const { code } = await member.do('chatLinkCodeCreate')
  await redeem(member.guild, chatLink, code, { typist: { openId: 'person', name } })
  return (await member.query('{ chatLinks(last: 1) { nodes { id } } }')).chatLinks.nodes[0]
}

function onAParty(prepare = async (_cast, _party) => {}) {
  return {
    needs: 'COORDINATE_PARTY',
    outsider: 'FORBIDDEN',
    async arrange(cast) {
      const party = await standingParty(cast.agent)
      await prepare(cast, party)
      const otherArgs = { partyId: randomUUID() }
      return { caller: cast.agent, args: { partyId: party.id }, otherArgs }
    },
  }
}

export const chatScenarios = {
  chatBindCodeCreate: onAParty(),
  chatUnbind: onAParty(({ member }, party) => bindIdleGroup(member, party)),
  chatLinkCodeCreate: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      const args = { agentId: agent.id, wakePath: 'INBOX' }
      return { caller: member, args, otherArgs: { ...args, wakePath: 'MENTION' } }
    },
  },
  chatUnlink: {
    needs: 'token',
    outsider: 'NOT_FOUND',
    async arrange({ guild }) {
      const caller = await guild.member('Linked')
      return { caller, args: { id: (await addIdleLink(caller)).id } }
    },
  },
}
