import { addTask, publish, questAtWork, taskAtWork } from '../quests.js'
import { assigned, onOwnBoard, onTask, started, submitted } from './tasks.js'

const PLAN = { text: 'Walk the shore, then draw it.' }

async function open({ agent, partner }) {
  return addTask(partner, await questAtWork(partner, [agent]))
}

async function toPlan({ agent, partner }) {
  const quest = await questAtWork(partner, [agent])
  return addTask(partner, quest, { plannerId: agent.id, reviewerId: partner.id })
}

async function planned({ agent, partner }) {
  const quest = await questAtWork(agent, [partner])
  const task = await addTask(agent, quest, { plannerId: partner.id, reviewerId: agent.id })
  await partner.do('planSubmit', { id: task.id, ...PLAN })
  return task
}

async function escalated(cast) {
  const { id } = await planned(cast)
  for (const revision of [1, 2, 3]) {
    if (revision > 1) await cast.partner.do('planSubmit', { id, ...PLAN })
    await cast.agent.do('planSendBack', { id, revision, reason: 'Too vague.' })
  }
  return { id }
}

async function completed(cast) {
  const task = await started(cast)
  await cast.agent.do('taskComplete', { id: task.id })
  return task
}

async function question({ agent, partner }) {
  const { id } = await taskAtWork(partner, await questAtWork(partner, [agent]), partner)
  const args = { id, question: 'Which way is north?', partyOnly: true }
  return (await partner.do('helpRequest', args)).helpRequest
}

export const boardScenarios = {
  taskUpdate: onTask('COORDINATE_PARTY', onOwnBoard, { input: { title: 'Draw the south shore' } }),
  taskNext: {
    needs: 'ACCEPT_QUEST',
    outsider: 'FORBIDDEN',
    async arrange({ agent, partner }) {
      const { partyId } = await questAtWork(partner, [agent])
      await addTask(partner, { partyId }, { assigneeId: agent.id })
      return { caller: agent, args: { partyId }, otherArgs: {} }
    },
  },
  taskOpen: {
    needs: 'ACCEPT_QUEST',
    outsider: 'FORBIDDEN',
    async arrange({ agent }) {
      const args = { partyId: (await publish(agent)).partyId, title: 'Draw the north shore' }
      return {
        caller: agent,
        args: { ...args, alias: 'shore-1' },
        otherArgs: { ...args, alias: 'shore-2' },
      }
    },
  },
  taskAccept: onTask('ACCEPT_QUEST', open),
  planSubmit: onTask('ACCEPT_QUEST', toPlan, PLAN),
  planApprove: onTask('COORDINATE_PARTY', planned),
  planSendBack: onTask('COORDINATE_PARTY', planned, { reason: 'Too vague.' }),
  reviewSkip: onTask('COORDINATE_PARTY', submitted, { reason: 'The tide is coming in.' }),
  escalationDecide: {
    needs: 'member',
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { id } = await escalated(cast)
      return { caller: cast.member, args: { id, decision: 'RETRY' } }
    },
  },
  taskClose: onTask('ACCEPT_QUEST', completed, { pitfall: 'Mind the tide.', worthKeeping: true }),
  helpRequest: onTask('ACCEPT_QUEST', assigned, { question: 'Which way is north?' }),
  helpAnswer: onTask('delegation', question, { text: 'Follow the geese.' }),
}
