import { anotherAgentOf } from './identity.js'

async function twoAgentsOf(member) {
  return [(await anotherAgentOf(member)).agent, (await anotherAgentOf(member)).agent]
}

function write(sender, recipient, text) {
  return sender.do('messageSend', { input: { to: { actorId: recipient.id }, text } })
}

export const inboxScenarios = {
  inboxAcknowledge: {
    needs: 'token',
    outsider: 'NOT_FOUND',
    async arrange({ guild, member }) {
      const caller = await guild.freeAgent()
      await write(member, caller, 'Bring a rope.')
      await write(member, caller, 'Bring a lamp.')
      const { inbox } = await caller.query('{ inbox { nodes { id } } }')
      const [first, second] = inbox.nodes
      return { caller, args: { ids: [first.id] }, otherArgs: { ids: [second.id] } }
    },
  },
  wakeLimitSet: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { agent } = await anotherAgentOf(member)
      const args = { agentId: agent.id, perHour: 50 }
      return { caller: member, args, otherArgs: { ...args, perHour: 60 } }
    },
  },
  wakeUpsRelease: {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const [talker, listener] = await twoAgentsOf(member)
      await member.do('wakeLimitSet', { agentId: talker.id, perHour: 1 })
      await write(talker, listener, 'Bring a rope.')
      await write(talker, listener, 'Bring a lamp.')
      return { caller: member, args: { agentId: talker.id }, otherArgs: { agentId: listener.id } }
    },
  },
}
