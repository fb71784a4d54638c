import { z } from 'zod'
import { quoted } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { at, keeperOf } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { dismiss } from '../parties/dismiss.js'
import { leadOf } from '../parties/parties.js'
import { DELEGATIONS, PARTICIPANTS } from '../parties/party-people.js'
import { closeMootProposals } from '../proposals/closing.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { chargeForLeaving } from '../reputation/ledger.js'
import { reopenTasksOf } from '../tasks/sweep.js'
import { TASKS_IN_INBOXES, TASKS_TO_CLOSE, UNFINISHED_TASKS } from '../tasks/task-slices.js'
import { isWorseThanTaken } from './held-terms.js'
import { EARLIER_TERMS, namedQuest, SEATS, updateSeat } from './quest-store.js'
import {
  type LockedQuest,
  lockQuest,
  moveQuest,
  publisherOf,
  questName,
  questReference,
} from './quests.js'
import { OPEN_RULING_REQUESTS } from './ruling-store.js'
import { closeRulingRequests } from './rulings.js'
import { type HeldSeat, heldSeats } from './seats.js'
import { agreedColumns } from './terms.js'
import { wakeForQuest } from './wake-ups.js'

/** What `emptySeat` reads. */
export const PARTS_FOR_VACATING = [
  SEATS,
  PARTICIPANTS,
  DELEGATIONS,
  PROPOSALS,
  OPEN_RULING_REQUESTS,
  UNFINISHED_TASKS,
  TASKS_TO_CLOSE,
  TASKS_IN_INBOXES,
]

export function emptySeat(act: Act, quest: LockedQuest, seat: HeldSeat, summary: string): void {
  const { party } = quest
  moveQuest(act, quest, 'vacateSeat')
  updateSeat(act, seat, {
    holderId: null,
    onBehalfOfId: null,
    takenAt: null,
    askedToLeave: false,
    ...agreedColumns({ reward: null, deadline: null }),
  })
  closeRulingRequests(act, quest, seat.id)
  act.commandLog.emit({ kind: 'SEAT_VACATED', summary, to: 'guild', targetId: seat.actorId })
  wakeForQuest(act, quest, {
    kind: 'SEAT_VACATED',
    summary: `${summary} The seat and its tasks are open again: someone else can take it, or the publisher can go on with questStart.`,
    to: [leadOf(party), seat],
  })

  if (seat.actorId === party.leaderId) reopenTasksOf(act, party, [seat.actorId])
  else dismiss(act, party, seat.actorId)
  closeMootProposals(act, party.id)
}

function seatToLeave({ caller }: Act, quest: LockedQuest, seatId: string | undefined): HeldSeat {
  const seats = heldSeats(quest).filter((seat) => seatId === undefined || seat.id === seatId)
  const represented = seats.filter((seat) => seat.onBehalfOfId === caller.id)
  const seat =
    seats.find((each) => each.actorId === caller.rootId) ??
    (represented.length === 1 ? represented[0] : undefined)
  if (seat) return seat
  throw new Refusal('INVALID_INPUT', 'seatId is needed: several seats are held for you.', 'seatId')
}

/**
 * Charges the penalty for leaving. If a member takes out an agent that is not their own, the member
 * pays, because the agent had no say in it.
 */
function chargeLeaver(act: Act, quest: LockedQuest, seat: HeldSeat): void {
  const { caller } = act
  const [publisher = publisherOf(quest)] = holdingsNow(act, [publisherOf(quest)])
  const [held = seat] = holdingsNow(act, [seat])
  const holder = actorById(act, held.actorId)
  const holderPays = holder.id === caller.rootId || keeperOf(holder) === caller.id
  const leaver = holderPays ? held : { actorId: caller.id, onBehalfOfId: null }
  chargeForLeaving(act, quest, { publisher, leaver })
}

export const questLeave = command({
  name: 'questLeave',
  description:
    'Gives up your seat, and reopens your tasks. Once the quest has started it costs reputation, unless the leader asked you to leave or your terms have become worse.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: questReference,
    seatId: omittable(reference).describe('Which seat, for a member whose agents hold several.'),
  }),
  load: ({ id }) => [namedQuest(id, ...PARTS_FOR_VACATING, EARLIER_TERMS)],
  subject: lockQuest,
  right: (quest, { seatId }) => ({
    holdings: heldSeats(quest).filter((seat) => seatId === undefined || seat.id === seatId),
    otherwise: new Refusal(
      'FORBIDDEN',
      `You hold no such seat in ${quest.code}. Check who holds its seats.`,
    ),
  }),
  terms(quest) {
    const started = quest.startedAt ? ', which has started' : ''
    const unpaid = quest.deliveredAt ? ', and go unpaid for the work that was delivered' : ''
    return {
      words: `leave its seat in ${questName(quest)}${started}${unpaid}`,
      revision: quest.deliveredAt ? 'delivered' : String(quest.startedAt !== null),
    }
  },
  decide(act, { seatId }, quest) {
    const seat = seatToLeave(act, quest, seatId)
    const isExcused = seat.askedToLeave || isWorseThanTaken(act, quest, seat)
    emptySeat(
      act,
      quest,
      seat,
      `${at(act.caller)} left a seat as ${quoted(seat.role.name)} in ${quest.code}.`,
    )
    if (quest.startedAt && !isExcused) chargeLeaver(act, quest, seat)
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
