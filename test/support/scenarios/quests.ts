import { publish, questAtWork, questInReview } from '../quests.js'

/** The agent acts on the quest that `makeQuest` returns. */
function onQuest(needs, makeQuest, args = {}) {
  return {
    needs,
    outsider: 'FORBIDDEN',
    async arrange(cast) {
      const { id } = await makeQuest(cast)
      return { caller: cast.agent, args: { id, ...args } }
    },
  }
}

const published = ({ agent }) => publish(agent)
const delivered = ({ agent, partner }) => questInReview(agent, [partner])
const taken = ({ agent, partner }) => questAtWork(partner, [agent])

async function halfStaffed({ agent, partner }) {
  const quest = await publish(agent, ['scout', 'scribe'])
  await partner.do('questAccept', { id: quest.id, role: 'scout' })
  return quest
}

const deliveredByAgent = ({ agent, partner }) => questInReview(partner, [agent])

async function disputed(cast) {
  const quest = await deliveredByAgent(cast)
  await cast.agent.do('rulingRequest', { id: quest.id, reason: 'No verdict comes.' })
  return quest
}

const onPartnersSeat = {
  needs: 'COORDINATE_PARTY',
  outsider: 'FORBIDDEN',
  async arrange({ agent, partner }) {
    const { id } = await questAtWork(agent, [partner])
    return { caller: agent, args: { id, actorId: partner.id } }
  },
}

export const questScenarios = {
  questPublish: {
    needs: 'PUBLISH_QUEST',
    outsider: 'DELEGATION_INACTIVE',
    arrange: ({ agent, member }) => ({
      caller: agent,
      args: { onBehalfOf: member.id, input: { title: 'Map the marsh' } },
      otherArgs: { onBehalfOf: member.id, input: { title: 'Map the hills' } },
    }),
  },
  questUpdate: onQuest('PUBLISH_QUEST', published, { input: { title: 'Map the hills' } }),
  questAddRoles: onQuest('PUBLISH_QUEST', published, { roles: [{ name: 'scribe' }] }),
  questStart: onQuest('PUBLISH_QUEST', halfStaffed),
  questCancel: onQuest('PUBLISH_QUEST', published),
  questRequestChanges: onQuest('PUBLISH_QUEST', delivered, { reason: 'The scale is missing.' }),
  questComplete: onQuest('PUBLISH_QUEST', delivered),
  questAccept: {
    needs: 'ACCEPT_QUEST',
    outsider: 'DELEGATION_INACTIVE',
    async arrange({ agent, member, partner }) {
      const { id } = await publish(partner)
      return { caller: agent, args: { id, onBehalfOf: member.id } }
    },
  },
  questLeave: onQuest('ACCEPT_QUEST', taken),
  questDeliver: onQuest('DELIVER_RESULTS', taken),
  questVacateSeat: onPartnersSeat,
  questAskToLeave: onPartnersSeat,
  rulingRequest: onQuest('DELIVER_RESULTS', deliveredByAgent, { reason: 'No verdict comes.' }),
  rulingRequestClose: onQuest('DELIVER_RESULTS', disputed),
}
