import type { QuestRole } from '../../../platform/database/models.js'
import {
  type Action,
  type Attempt,
  action,
  onlyIf,
  requireScope,
  viewerActionsOf,
} from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import { inPerson } from '../../kernel/rights.js'
import { speaksForLead } from '../parties/parties.js'
import { questApply } from '../proposals/applications.js'
import { questInvite } from '../proposals/invitations.js'
import { offerMake } from '../proposals/offer-make.js'
import { draftForSeat } from '../proposals/seat-draft.js'
import { questAccept } from '../quests/accept.js'
import type { LockedQuest } from '../quests/quests.js'
import { requireApprovalFor, requireVacancy } from '../quests/seating.js'
import { onlyIfNoneSeated } from './other-guests.js'
import { onlyIfNew } from './pending-proposals.js'
import { loadQuestFacts, type QuestFacts } from './quest-facts.js'

// The ways into a free seat. A role lists them, and so does a quest that has no roles.

interface FreeSeatFacts extends QuestFacts {
  roleId?: string
}

function theQuest({ quest, roleId }: FreeSeatFacts): LockedQuest {
  onlyIf(roleId !== undefined || quest.seats.length === 0)
  return quest
}

function checkAccept(facts: FreeSeatFacts, { caller, holding }: Attempt): void {
  const { quest, roleId, proposals, otherGuestIds } = facts
  draftForSeat(quest, caller, roleId)
  onlyIfNoneSeated(quest, otherGuestIds)
  const isInvitedByLeader = proposals.some(
    (each) =>
      each.kind === 'INVITATION' &&
      each.roleId === roleId &&
      each.hostId === quest.party.leaderId &&
      each.candidateId === holding.actorId,
  )
  const seat = requireVacancy(quest, roleId)
  if (seat) requireApprovalFor(seat, isInvitedByLeader || speaksForLead(quest.party, holding))
}

function checkApply({ quest, roleId, proposals }: FreeSeatFacts, { caller }: Attempt): void {
  draftForSeat(quest, caller, roleId)
  const hostId = quest.party.leaderId
  onlyIfNew(proposals, { kind: 'APPLICATION', hostId, candidateId: caller.id })
}

function checkInvite({ quest, roleId }: FreeSeatFacts, { holding }: Attempt): void {
  const seat = requireVacancy(quest, roleId)
  if (seat) requireApprovalFor(seat, speaksForLead(quest.party, holding))
}

function bidsForSelf({ quest }: FreeSeatFacts, caller: Caller): boolean {
  return !speaksForLead(quest.party, inPerson(caller.rootId))
}

function checkOffer(facts: FreeSeatFacts, attempt: Attempt): void {
  const { quest, roleId, proposals } = facts
  const { caller } = attempt
  requireVacancy(quest, roleId)
  if (!bidsForSelf(facts, caller)) return
  draftForSeat(quest, caller, roleId)
  requireScope(attempt, 'ACCEPT_QUEST')
  onlyIfNew(proposals, { kind: 'OFFER', hostId: quest.publisherId, candidateId: caller.id })
}

/** `which` tells the schema's reader which seat is meant. */
export function freeSeatActions(which: string): Action<FreeSeatFacts>[] {
  return [
    action(questAccept, theQuest, checkAccept, which),
    action(questApply, theQuest, checkApply, which),
    action(questInvite, (facts: FreeSeatFacts) => ({ quest: theQuest(facts) }), checkInvite, which),
    action(
      offerMake,
      (facts: FreeSeatFacts, caller) => ({
        quest: theQuest(facts),
        isOwnBid: bidsForSelf(facts, caller),
      }),
      checkOffer,
      `${which}. The publisher's side makes it to somebody else, and anyone else for themselves`,
    ),
  ]
}

async function loadRoleFacts(
  context: Context,
  role: QuestRole,
  caller: Caller,
): Promise<FreeSeatFacts | null> {
  const row = await find(context, 'Quest', role.questId)
  return row && { ...(await loadQuestFacts(context, row, caller)), roleId: role.id }
}

viewerActionsOf('QuestRole', loadRoleFacts, freeSeatActions('for a free seat of this role'))
