import { startRun } from '../runs.js'
import { say, takeInbox } from '../talk.js'
import { anotherAgentOf } from './identity.js'

/** It is another agent's, since a pause of the cast's delegation would stop it. */
export async function liveRun({ member }) {
  const { agent } = await anotherAgentOf(member)
  await takeInbox(agent)
  await say(member, agent, 'Please tidy up')
  return { agent, id: (await startRun(agent)).id }
}

function ofOwnRun(args = {}) {
  return {
    needs: 'token',
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { agent, id } = await liveRun(cast)
      return { caller: agent, args: { id, ...args } }
    },
  }
}

export const runScenarios = {
  runStart: {
    needs: 'token',
    outsider: null,
    async arrange({ member, agent }) {
      await say(member, agent, 'Please tidy up')
      return { caller: agent, args: { mostItems: 1 }, otherArgs: { mostItems: 2 } }
    },
  },
  runReport: { ...ofOwnRun({ entries: [{ text: 'Reading the files' }] }), isSignOfLife: true },
  runComplete: ofOwnRun(),
  runFail: ofOwnRun({ reason: 'The disk is full' }),
  runStop: {
    needs: 'delegation',
    apart: true,
    outsider: 'NOT_FOUND',
    arrange: async (cast) => ({ caller: cast.member, args: { id: (await liveRun(cast)).id } }),
  },
  runRetry: {
    needs: 'delegation',
    apart: true,
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { agent, id } = await liveRun(cast)
      await agent.do('runFail', { id, reason: 'Log in first', kind: 'SIGN_IN' })
      return { caller: cast.member, args: { id } }
    },
  },
}
