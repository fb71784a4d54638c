import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { alertFittingAgents } from '../matching/alerts.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { closeMootProposals, closeProposalsOnWorseTerms } from '../proposals/closing.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { totalInWords } from './amounts.js'
import { tellHoldersOfWorseTerms } from './held-terms.js'
import { questSearchTerms } from './listing.js'
import { namedQuest, SEATS } from './quest-store.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  moveQuest,
  nextStatus,
  questName,
  questReference,
} from './quests.js'
import {
  createRoles,
  heldSeats,
  isOtherSides,
  roleList,
  rolesInWords,
  seatRewards,
} from './seats.js'
import { ownReward, seatsInUse } from './terms.js'
import { keepVersion } from './versions.js'

function refuseThinningDeliveredWork(quest: LockedQuest): void {
  if (!quest.deliveredAt || !quest.rewardAmount) return
  if (!heldSeats(quest).some((seat) => isOtherSides(quest, seat) && !ownReward(seat))) return
  const message = `Work on ${quest.code} has been delivered, and more seats would shrink its holders' share of the reward. First agree a reward for each of their seats, with offerMake.`
  throw new Refusal('FORBIDDEN', message)
}

command({
  name: 'questAddRoles',
  description: 'Adds seats to your quest while its party is not yet at work.',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({
    id: questReference,
    roles: roleList
      .refine((roles) => roles.length > 0, 'must not be empty')
      .describe('The new roles.'),
    revision: revisionRead,
  }),
  load: ({ id }) => [namedQuest(id, SEATS, PARTICIPANTS, PROPOSALS)],
  subject: lockQuest,
  right: asPublisher,
  terms(quest, { roles }) {
    const added = seatRewards(roles)
    const earlier = seatsInUse(quest.seats).map(ownReward)
    const total = added.some(Boolean) ? totalInWords([...earlier, ...added]) : ''
    return {
      words: `add ${rolesInWords(roles)} to ${questName(quest)}${total}`,
      revision: quest.revision,
      rewards: added.some(Boolean) ? [[...earlier, ...added]] : [],
    }
  },
  decide(act, { roles, revision }, quest) {
    nextStatus(quest, 'addSeats')
    requireRevision(quest.code, quest.revision, revision)
    refuseThinningDeliveredWork(quest)
    const replaced = keepVersion(act, quest)
    const allRoles = [...quest.seats.map((seat) => seat.role), ...roles]
    moveQuest(act, quest, 'addSeats', {
      searchTerms: questSearchTerms(quest, allRoles),
      revision: quest.revision + 1,
    })
    createRoles(act, quest, roles, 'roles')
    const summary = `${at(act.caller)} added ${rolesInWords(roles)} to ${quest.code}.`
    act.commandLog.emit({ kind: 'QUEST_UPDATED', summary, to: 'guild' })
    closeMootProposals(act, quest.partyId)
    closeProposalsOnWorseTerms(act, quest)
    tellHoldersOfWorseTerms(act, quest, replaced)
    alertFittingAgents(act, quest, roles)
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
