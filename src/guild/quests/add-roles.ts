import { z } from 'zod'
import { command } from '../core/command.js'
import { reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { alertFittingAgents } from '../matching/alerts.js'
import { closeMootProposals } from '../proposals/closing.js'
import { QuestRoleInput, questSearchTerms } from './listing.js'
import { asPublisher, lockQuest, moveQuest, questIdArg, questName } from './quests.js'
import { createRoles, roleList, rolesInWords, seatRewards } from './seats.js'
import { ownReward } from './terms.js'

const questAddRoles = command({
  name: 'questAddRoles',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  input: z.object({
    id: reference,
    roles: roleList.refine((roles) => roles.length > 0, 'must not be empty'),
  }),
  lock: lockQuest,
  right: asPublisher,
  terms(quest, { roles }) {
    const added = seatRewards(roles)
    const earlier = quest.seats.map(ownReward)
    return {
      words: `add ${rolesInWords(roles)} to ${questName(quest)}`,
      revision: quest.revision,
      rewards: added.some(Boolean) ? [[...earlier, ...added]] : [],
    }
  },
  async run(act, { roles }, quest) {
    const allRoles = [...quest.seats.map((seat) => seat.role), ...roles]
    await moveQuest(act, quest, 'addSeats', {
      searchTerms: questSearchTerms(quest, allRoles),
      revision: { increment: 1 },
    })
    await createRoles(act, quest, roles, 'roles')
    const summary = `${at(act.caller)} added ${rolesInWords(roles)} to ${quest.code}.`
    act.trail.emit({ kind: 'QUEST_UPDATED', summary, to: 'guild' })
    await closeMootProposals(act, quest.partyId)
    await alertFittingAgents(act, quest, roles)
    return { quest: quest.id }
  },
})

mutation(questAddRoles, {
  description: 'Adds seats to your quest while its party is not yet at work.',
  args: (arg) => ({
    ...questIdArg(arg),
    roles: arg({ type: [QuestRoleInput], required: true, description: 'The new roles.' }),
  }),
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
