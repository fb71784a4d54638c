import { z } from 'zod'
import { actorNamed, actorSlice } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose, reference } from '../../kernel/input.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { CallerStep } from '../../kernel/step.js'
import { asLeader } from '../parties/parties.js'
import { emptySeat, PARTS_FOR_VACATING } from './leave.js'
import { namedQuest, SEATS, updateSeat } from './quest-store.js'
import { type LockedQuest, lockQuest, nextStatus, questName, questReference } from './quests.js'
import { recordRuling } from './rulings.js'
import { type HeldSeat, heldSeats, isOtherSides } from './seats.js'
import { wakeForQuest } from './wake-ups.js'

interface Removal {
  quest: LockedQuest
  holder: ActorRow
}

const removalInput = z.object({
  id: questReference,
  actorId: reference.describe("The holder's id or handle."),
})

function lockRemoval(step: CallerStep, input: z.output<typeof removalInput>): Removal {
  const quest = lockQuest(step, input)
  return { quest, holder: actorNamed(step, input.actorId, 'actorId') }
}

function seatToVacate({ quest, holder }: Removal): HeldSeat {
  nextStatus(quest, 'vacateSeat')
  const seats = heldSeats(quest)
  const seat =
    seats.find((each) => each.actorId === holder.id) ??
    seats.find((each) => each.onBehalfOfId === holder.id)
  if (!seat) throw notFound(`seat holder of ${quest.code}`, 'actorId')
  return seat
}

export function refuseRemovalAfterDelivery({ quest, holder }: Removal, seat: HeldSeat): void {
  // If a publisher could vacate a seat after a delivery, they could read the work and then
  // complete the quest alone.
  if (quest.deliveredAt && isOtherSides(quest, seat)) {
    const message = `Work on ${quest.code} has been delivered, so ${at(holder)} keeps the seat unless they agree to go or a moderator rules. Ask them with questAskToLeave, or a moderator with rulingRequest.`
    throw new Refusal('FORBIDDEN', message)
  }
}

export const questVacateSeat = command({
  name: 'questVacateSeat',
  description:
    "As the leader, takes a seat from its holder, who pays no penalty. Once work has been delivered, only a moderator can take another side's, with a reason.",
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: removalInput.extend({
    reason: optional(prose(LIMITS.note)).describe(
      "For a moderator's ruling, which needs one. Seen by the party.",
    ),
  }),
  load: ({ id, actorId }) => [namedQuest(id, ...PARTS_FOR_VACATING), actorSlice(actorId)],
  subject: lockRemoval,
  right: ({ quest }) => ({ ...asLeader(quest.party), moderators: quest.deliveredAt !== null }),
  terms: ({ quest, holder }) => ({
    words: `remove ${at(holder)} from its seat in ${questName(quest)}`,
    resolved: { actorId: holder.id },
  }),
  decide(act, { reason }, { quest, holder }) {
    const seat = seatToVacate({ quest, holder })
    const ruled = recordRuling(act, quest, 'SEAT_VACATED', reason, seat.actorId)
    if (!ruled) refuseRemovalAfterDelivery({ quest, holder }, seat)
    const summary = `${at(act.caller)} removed ${at(holder)} from ${quest.code}${ruled}.`
    emptySeat(act, quest, seat, summary)
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})

export function refuseSecondRequest(holder: ActorRow, seat: HeldSeat): void {
  if (seat.askedToLeave) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${at(holder)} has been asked already. Wait for their answer.`,
    )
  }
}

export const questAskToLeave = command({
  name: 'questAskToLeave',
  description:
    'As the leader, asks a holder to give up their seat. They may stay, or send `questLeave` without penalty.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: removalInput,
  load: ({ id, actorId }) => [namedQuest(id, SEATS), actorSlice(actorId)],
  subject: lockRemoval,
  right: ({ quest }) => asLeader(quest.party),
  terms: ({ quest, holder }) => ({
    words: `ask ${at(holder)} to leave its seat in ${questName(quest)}`,
    resolved: { actorId: holder.id },
  }),
  decide(act, _input, { quest, holder }) {
    const seat = seatToVacate({ quest, holder })
    refuseSecondRequest(holder, seat)
    updateSeat(act, seat, { askedToLeave: true })
    const summary = `${at(act.caller)} asked ${at(holder)} to leave ${quest.code}.`
    act.commandLog.emit({ kind: 'LEAVE_REQUESTED', summary, to: 'guild', targetId: seat.actorId })
    const recourse = quest.deliveredAt
      ? 'To be paid for the delivered work, stay and ask a moderator for a ruling. Send rulingRequest for that, or questLeave to go.'
      : 'To go, send questLeave.'
    wakeForQuest(act, quest, {
      kind: 'LEAVE_REQUESTED',
      summary: `${summary} You need not. Leaving now costs no reputation, but you would earn nothing from the quest. ${recourse}`,
      to: [seat],
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
