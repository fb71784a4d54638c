import { startRun } from '../runs.js'
import { say } from '../talk.js'

async function liveRun({ member, agent }) {
  await say(member, agent, 'Please tidy up')
  return (await startRun(agent, { mostItems: 1 })).id
}

function ofOwnRun(args = {}) {
  return {
    needs: 'token',
    outsider: 'NOT_FOUND',
    arrange: async (cast) => ({ caller: cast.agent, args: { id: await liveRun(cast), ...args } }),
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
    arrange: async (cast) => ({ caller: cast.member, args: { id: await liveRun(cast) } }),
  },
  runRetry: {
    needs: 'delegation',
    apart: true,
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const id = await liveRun(cast)
      await cast.agent.do('runFail', { id, reason: 'Log in first', kind: 'SIGN_IN' })
      return { caller: cast.member, args: { id } }
    },
  },
}
