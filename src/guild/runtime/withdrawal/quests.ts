import type { InboxItem, Proposal, Quest, Seat } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import { byId } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { leadOf, readParties } from '../../work/parties/parties.js'
import { causeOfProposal, sideOf } from '../../work/proposals/proposals.js'
import { isAtWork, isCurrentReminder } from '../../work/quests/deadline.js'
import { publisherOf } from '../../work/quests/quests.js'
import { QUEST_TRANSITIONS } from '../../work/quests/transitions.js'
import { type Rule, rule, type StandsFor } from './rule.js'

// These rules say for whom an item about a quest, or about a proposal, still stands.

type QuestNow = Quest & { seats: Seat[]; party: LockedParty }

async function readQuests({ tx }: Step, ids: string[]): Promise<Map<string, QuestNow>> {
  const quests = await tx.quest.findMany({ where: { id: { in: ids } }, include: { seats: true } })
  const partyIds = quests.map((quest) => quest.partyId)
  const parties = byId(await readParties(tx, partyIds))
  return byId(
    quests.flatMap((quest) => {
      const party = parties.get(quest.partyId)
      return party ? { ...quest, party } : []
    }),
  )
}

/** Nothing is asked of anyone in a quest that has ended. */
function questRule(
  stands: (quest: QuestNow, item: InboxItem, step: Step) => StandsFor | Promise<StandsFor>,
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

async function isDisputed({ tx }: Step, quest: Quest): Promise<boolean> {
  return (await tx.rulingRequest.count({ where: { questId: quest.id, closedAt: null } })) > 0
}

export const toTakeSeat = questRule(async ({ status, seats, partyId }, { recipientId }, { tx }) => {
  const hasFreeSeat = status === 'OPEN' || seats.some((seat) => !seat.holderId && !seat.closed)
  if (!hasFreeSeat || !QUEST_TRANSITIONS[status].takeSeat) return false
  if (seats.some((seat) => seat.holderId === recipientId)) return false
  const asked = { partyId, candidateId: recipientId, status: 'PENDING' } as const
  return (await tx.proposal.count({ where: asked })) === 0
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

export const toRule = questRule((quest, _item, step) => isDisputed(step, quest))

export const whileDisputed = questRule(
  async (quest, _item, step) => (await isDisputed(step, quest)) && quest.party.members,
)

async function readPendingProposals({ tx }: Step, ids: string[]): Promise<Map<string, Proposal>> {
  return byId(await tx.proposal.findMany({ where: { id: { in: ids }, status: 'PENDING' } }))
}

export const toAnswerProposal = rule(
  readPendingProposals,
  (proposal, { cause }) =>
    cause === causeOfProposal(proposal) && [sideOf(proposal, proposal.awaiting)],
)
