import { z } from 'zod'
import { quoted } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import { at, keeperOf, requireActor } from '../../authority/identity/actors.js'
import { type Act, command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { dismiss } from '../parties/dismiss.js'
import { leadOf } from '../parties/parties.js'
import { closeMootProposals } from '../proposals/closing.js'
import { chargeForLeaving } from '../reputation/ledger.js'
import { reopenTasksOf } from '../tasks/sweep.js'
import { isWorseThanTaken } from './held-terms.js'
import {
  type LockedQuest,
  lockQuest,
  moveQuest,
  publisherOf,
  questName,
  questReference,
} from './quests.js'
import { closeRulingRequests } from './rulings.js'
import { type HeldSeat, heldSeats } from './seats.js'
import { agreedColumns } from './terms.js'
import { wakeForQuest } from './wake-ups.js'

export async function emptySeat(
  act: Act,
  quest: LockedQuest,
  seat: HeldSeat,
  summary: string,
): Promise<void> {
  const { party } = quest
  await moveQuest(act, quest, 'vacateSeat')
  await act.tx.seat.update({
    where: { id: seat.id },
    data: {
      holderId: null,
      onBehalfOfId: null,
      takenAt: null,
      askedToLeave: false,
      ...agreedColumns({ reward: null, deadline: null }),
    },
  })
  await closeRulingRequests(act, quest, seat.id)
  act.commandLog.emit({ kind: 'SEAT_VACATED', summary, to: 'guild', targetId: seat.actorId })
  await wakeForQuest(act, quest, {
    kind: 'SEAT_VACATED',
    summary: `${summary} The seat and its tasks are open again: someone else can take it, or the publisher can go on with questStart.`,
    to: [leadOf(party), seat],
  })

  if (seat.actorId === party.leaderId) await reopenTasksOf(act, party, [seat.actorId])
  else await dismiss(act, party, seat.actorId)
  await closeMootProposals(act, party.id)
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
async function chargeLeaver(act: Act, quest: LockedQuest, seat: HeldSeat): Promise<void> {
  const { tx, caller } = act
  const [publisher = publisherOf(quest)] = await holdingsNow(act, [publisherOf(quest)])
  const [held = seat] = await holdingsNow(act, [seat])
  const holder = await requireActor(tx, held.actorId, 'id')
  const holderPays = holder.id === caller.rootId || keeperOf(holder) === caller.id
  const leaver = holderPays ? held : { actorId: caller.id, onBehalfOfId: null }
  await chargeForLeaving(act, quest, { publisher, leaver })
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
  lock: lockQuest,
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
  async run(act, { seatId }, quest) {
    const seat = seatToLeave(act, quest, seatId)
    const isExcused = seat.askedToLeave || (await isWorseThanTaken(act, quest, seat))
    await emptySeat(
      act,
      quest,
      seat,
      `${at(act.caller)} left a seat as ${quoted(seat.role.name)} in ${quest.code}.`,
    )
    if (quest.startedAt && !isExcused) await chargeLeaver(act, quest, seat)
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
