import { anotherAgentOf } from './identity.js'

function onAnotherDelegation(args = {}, { paused = false } = {}) {
  return {
    needs: 'member',
    outsider: 'FORBIDDEN',
    async arrange({ member }) {
      const { delegationId: id } = await anotherAgentOf(member)
      if (paused) await member.do('delegationPause', { id })
      return { caller: member, args: { id, ...args } }
    },
  }
}

export const delegationScenarios = {
  delegationUpdate: onAnotherDelegation({ input: { scopes: ['NEGOTIATE'] } }),
  delegationPause: onAnotherDelegation(),
  delegationResume: onAnotherDelegation({}, { paused: true }),
  delegationRevoke: onAnotherDelegation(),
}
