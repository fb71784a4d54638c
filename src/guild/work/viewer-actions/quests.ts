import type { RulingVerdict } from '../../../platform/database/models.js'
import { type Attempt, action, onlyIf, viewerActionsOf } from '../../authority/viewer-actions.js'
import type { ActorRow, Caller } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import type { Shapes } from '../../kernel/graphql/shapes.js'
import { offerMake } from '../proposals/offer-make.js'
import { questCancel, requireCancellable } from '../quests/cancel.js'
import { questComplete, wayToComplete } from '../quests/complete.js'
import { questDeliver } from '../quests/deliver.js'
import { questLeave } from '../quests/leave.js'
import { type LockedQuest, nextStatus } from '../quests/quests.js'
import { questRequestChanges } from '../quests/request-changes.js'
import {
  requireOpenToRulings,
  rulingRequest,
  rulingRequestClose,
  seatOfSide,
  sidesOf,
} from '../quests/ruling-requests.js'
import { requireFitToRule } from '../quests/rulings.js'
import { type HeldSeat, heldSeats } from '../quests/seats.js'
import { questStart, requireStartable } from '../quests/start.js'
import { questUpdate } from '../quests/update.js'
import {
  questAskToLeave,
  questVacateSeat,
  refuseRemovalAfterDelivery,
  refuseSecondRequest,
} from '../quests/vacate.js'
import { freeSeatActions } from './free-seats.js'
import { onlyIfNew } from './pending-proposals.js'
import { loadQuestFacts, type QuestFacts } from './quest-facts.js'

function theQuest({ quest }: QuestFacts): LockedQuest {
  return quest
}

function withTheQuest({ quest }: QuestFacts): { quest: LockedQuest } {
  return { quest }
}

/** A moderator's verdict on delivered work is a ruling, which not every moderator may give. */
function checkRuling(
  { quest, judge }: QuestFacts,
  { asModerator }: Pick<Attempt, 'asModerator'>,
  verdict: RulingVerdict,
): void {
  if (asModerator && quest.deliveredAt) requireFitToRule(judge, quest, verdict)
}

viewerActionsOf('Quest', loadQuestFacts, [
  action(questUpdate, theQuest, ({ quest }) => nextStatus(quest, 'edit')),
  action(questStart, theQuest, ({ quest }) => requireStartable(quest)),
  action(questCancel, theQuest, (facts, { caller }) => {
    requireCancellable(facts.quest, caller)
    // After a delivery, even a moderator who published the quest cancels it as a moderator.
    checkRuling(facts, { asModerator: true }, 'CANCELLED')
  }),
  action(questDeliver, theQuest, ({ quest, hasUnfinishedTasks }) => {
    nextStatus(quest, 'deliver')
    onlyIf(!hasUnfinishedTasks)
  }),
  action(questComplete, withTheQuest, (facts, attempt) => {
    const { quest, judge } = facts
    nextStatus(quest, wayToComplete(quest, attempt.asModerator === true && judge.isAsked))
    checkRuling(facts, attempt, 'COMPLETED')
  }),
  action(questRequestChanges, theQuest, (facts, attempt) => {
    nextStatus(facts.quest, 'requestChanges')
    checkRuling(facts, attempt, 'CHANGES_REQUESTED')
  }),
  action(rulingRequest, theQuest, ({ quest, askingSeatIds }, { holding }) => {
    requireOpenToRulings(quest)
    onlyIf(!askingSeatIds.includes(seatOfSide(holding, sidesOf(quest))))
  }),
  action(
    rulingRequestClose,
    ({ quest, askingSeatIds }: QuestFacts) => {
      const askers = sidesOf(quest).filter(({ seatId }) => askingSeatIds.includes(seatId))
      onlyIf(askers.length > 0)
      return { quest, askers }
    },
    (facts, attempt) => checkRuling(facts, attempt, 'DISMISSED'),
  ),
  ...freeSeatActions('for a quest without roles'),
])

interface SeatFacts extends QuestFacts {
  seat: HeldSeat
  holder: ActorRow
}

async function loadSeatFacts(
  context: Context,
  { id, questId, holderId }: Shapes['Seat'],
  caller: Caller,
): Promise<SeatFacts | null> {
  const [row, holder] = await Promise.all([
    find(context, 'Quest', questId),
    find(context, 'Actor', holderId),
  ])
  if (!row || !holder) return null
  const facts = await loadQuestFacts(context, row, caller)
  const seat = heldSeats(facts.quest).find((each) => each.id === id)
  return seat ? { ...facts, seat, holder } : null
}

viewerActionsOf<'Seat', SeatFacts>('Seat', loadSeatFacts, [
  action(
    questLeave,
    ({ quest, seat }: SeatFacts) => ({ ...quest, seats: [seat] }),
    ({ quest }) => nextStatus(quest, 'vacateSeat'),
  ),
  action(
    questVacateSeat,
    ({ quest, holder }: SeatFacts) => ({ quest, holder }),
    (facts, attempt) => {
      nextStatus(facts.quest, 'vacateSeat')
      checkRuling(facts, attempt, 'SEAT_VACATED')
      if (!attempt.asModerator) refuseRemovalAfterDelivery(facts, facts.seat)
    },
  ),
  action(
    questAskToLeave,
    ({ quest, holder }: SeatFacts) => ({ quest, holder }),
    ({ quest, holder, seat }) => {
      nextStatus(quest, 'vacateSeat')
      refuseSecondRequest(holder, seat)
    },
  ),
  action(
    offerMake,
    ({ quest, seat }: SeatFacts) => ({ quest, held: seat }),
    ({ quest, seat, proposals }) => {
      nextStatus(quest, 'edit')
      onlyIfNew(proposals, { kind: 'OFFER', hostId: quest.publisherId, candidateId: seat.actorId })
    },
    'of new terms for the holder',
  ),
])
