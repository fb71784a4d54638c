import type { InboxItem, Proposal, Seat } from '../../../platform/database/models.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { leadOf, partyById } from '../../work/parties/parties.js'
import { partySlice } from '../../work/parties/party-store.js'
import { proposalsById, unendedProposalsOf } from '../../work/proposals/proposal-store.js'
import { causeOfProposal, sideOf } from '../../work/proposals/proposals.js'
import { isAtWork, isCurrentReminder } from '../../work/quests/deadline.js'
import { partyIdOfQuest, SEATS } from '../../work/quests/quest-store.js'
import type { LockedQuest } from '../../work/quests/quests.js'
import { publisherOf, questOf } from '../../work/quests/quests.js'
import { awaitsRuling } from '../../work/quests/rulings.js'
import { freeSeats } from '../../work/quests/seats.js'
import { QUEST_TRANSITIONS } from '../../work/quests/transitions.js'
import { type Rule, rule, type StandsFor } from './rule.js'

// These rules say for whom an item about a quest, or about a proposal, still stands.

function readQuests(step: Step, ids: string[]): Map<string, LockedQuest> {
  const { copy } = step
  const missing = ids.filter((id) => !copy.find('Quest', id))
  const ofMissing = copy.readAll(missing.map((id) => partyIdOfQuest(id))).flatMap((id) => id ?? [])
  // One trip loads all of these parties, and their seats.
  for (const partyId of ofMissing) {
    copy.want(partySlice(partyId))
    copy.want(SEATS.sliceOf(partyId))
  }
  const partyIds = [...ids.flatMap((id) => copy.find('Quest', id)?.partyId ?? []), ...ofMissing]
  return byId(partyIds.flatMap((id) => questOf(step, partyById(step, id)) ?? []))
}

/** Nothing is asked of anyone in a quest that has ended. */
function questRule(
  stands: (quest: LockedQuest, item: InboxItem, step: Step) => StandsFor,
  request?: Rule['request'],
): Rule {
  return rule(
    readQuests,
    (quest, item, step) => !quest.endedAt && stands(quest, item, step),
    request,
  )
}

function holdersOf(seats: Seat[]): Holding[] {
  return seats.flatMap(({ holderId, onBehalfOfId }) =>
    holderId ? { actorId: holderId, onBehalfOfId } : [],
  )
}

export const toTakeSeat = questRule((quest, { recipientId }, step) => {
  if (!QUEST_TRANSITIONS[quest.status].takeSeat) return false
  if (quest.status !== 'OPEN' && freeSeats(quest).length === 0) return false
  if (quest.seats.some((seat) => seat.holderId === recipientId)) return false
  return !unendedProposalsOf(step, quest.party).some((each) => each.candidateId === recipientId)
})

export const toGiveOutWork = questRule((quest) => isAtWork(quest) && [leadOf(quest.party)])

export const toReadQuestAgain = questRule(
  (quest) => isAtWork(quest) && quest.party.members,
  (item) => item.summary,
)

export const toMeetQuestDeadline = questRule(
  (quest, { cause }) => isAtWork(quest) && isCurrentReminder(quest, cause) && quest.party.members,
  // A cause begins with the id of the quest or the seat that is due.
  (item) => item.cause.split(' ')[0] ?? '',
)

export const toJudgeDelivery = questRule(
  (quest) => quest.status === 'REVIEW' && [publisherOf(quest)],
)

export const toDeliverAgain = questRule((quest) => isAtWork(quest) && quest.party.members)

export const toWeighTerms = questRule(
  (quest) => holdersOf(quest.seats),
  (item) => item.summary,
)

export const toLeave = questRule(({ seats }) =>
  holdersOf(seats.filter((seat) => seat.askedToLeave)),
)

export const toRule = questRule((quest, _item, step) => awaitsRuling(step, quest))

export const whileDisputed = questRule(
  (quest, _item, step) => awaitsRuling(step, quest) && quest.party.members,
)

function readPendingProposals(step: Step, ids: string[]): Map<string, Proposal> {
  return byId(proposalsById(step, ids).filter(({ status }) => status === 'PENDING'))
}

export const toAnswerProposal = rule(
  readPendingProposals,
  (proposal, { cause }) =>
    cause === causeOfProposal(proposal) && [sideOf(proposal, proposal.awaiting)],
)
