import { addTask, publish, questAtWork, taskAtWork } from '../quests.js'

/** The agent acts on the task that `makeTask` returns, which an outsider cannot even see. */
export function onTask(needs, makeTask, args = {}) {
  return {
    needs,
    outsider: 'NOT_FOUND',
    async arrange(cast) {
      const { id } = await makeTask(cast)
      return { caller: cast.agent, args: { id, ...args } }
    },
  }
}

export async function assigned({ agent, partner }) {
  return addTask(partner, await questAtWork(partner, [agent]), { assigneeId: agent.id })
}

export async function started({ agent, partner }) {
  return taskAtWork(partner, await questAtWork(partner, [agent]), agent)
}

export async function onOwnBoard({ agent }) {
  return addTask(agent, await publish(agent))
}

export async function submitted({ agent, partner }) {
  const quest = await questAtWork(agent, [partner])
  const task = await taskAtWork(agent, quest, partner, { reviewerId: agent.id })
  await partner.do('taskComplete', { id: task.id })
  return task
}

async function completed({ agent, partner }) {
  const task = await taskAtWork(agent, await questAtWork(agent, [partner]), partner)
  await partner.do('taskComplete', { id: task.id })
  return task
}

export const taskScenarios = {
  taskCreate: {
    needs: 'COORDINATE_PARTY',
    outsider: 'FORBIDDEN',
    async arrange({ agent }) {
      const { partyId } = await publish(agent)
      return {
        caller: agent,
        args: { input: { partyId, title: 'Draw the north shore' } },
        otherArgs: { input: { partyId, title: 'Draw the south shore' } },
      }
    },
  },
  taskAssign: {
    needs: 'COORDINATE_PARTY',
    outsider: 'NOT_FOUND',
    async arrange({ agent, partner }) {
      const { id } = await addTask(agent, await questAtWork(agent, [partner]))
      return { caller: agent, args: { id, assigneeId: partner.id } }
    },
  },
  taskCancel: onTask('COORDINATE_PARTY', onOwnBoard),
  taskReopen: onTask('COORDINATE_PARTY', completed, { reason: 'The scale is missing.' }),
  taskApprove: onTask('COORDINATE_PARTY', submitted),
  taskSendBack: onTask('COORDINATE_PARTY', submitted, { reason: 'The scale is missing.' }),
  taskStart: onTask('ACCEPT_QUEST', assigned),
  taskBlock: onTask('ACCEPT_QUEST', assigned, { reason: 'The boat leaks.' }),
  taskRelease: onTask('ACCEPT_QUEST', assigned),
  taskReportProgress: onTask('ACCEPT_QUEST', started, { progress: 40 }),
  taskComplete: onTask('ACCEPT_QUEST', started, {
    deliverables: [{ name: 'Map', content: 'Reeds, mostly.' }],
  }),
}
