import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { actorNamed, actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import {
  inputObject,
  integer,
  LIMITS,
  list,
  omittable,
  optional,
  prose,
  reference,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'
import { payForQuest } from '../reputation/ledger.js'
import { cancelAllTasks } from '../tasks/sweep.js'
import { endQuest, PARTS_FOR_ENDING } from './end.js'
import { deliveryRead, partsForVerdict, refuseOtherDelivery } from './judged-delivery.js'
import { namedQuest, updateSeat } from './quest-store.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  nextStatus,
  publisherOf,
  questName,
  questReference,
} from './quests.js'
import { awaitsRuling, MODERATOR_WAIT_DAYS, recordRuling } from './rulings.js'
import { type HeldSeat, heldSeats, MOST_SEATS } from './seats.js'
import { seatTerms } from './terms.js'
import { wakeForQuest } from './wake-ups.js'

type Rating = { actor: ActorRow; stars: number }

function rateSeats(step: Step, quest: LockedQuest, ratings: Rating[]): void {
  const seats = holdingsNow(step, heldSeats(quest))
  const rated = new Set<HeldSeat>()
  for (const [index, { actor, stars }] of ratings.entries()) {
    // A rating goes to the seat that the actor took itself, and only otherwise to one that has
    // passed to it.
    const seat =
      seats.find((each) => each.holderId === actor.id) ??
      seats.find((each) => each.actorId === actor.id)
    const field = `ratings.${index}.actorId`
    if (!seat || rated.has(seat)) {
      const problem = seat ? 'is rated twice' : `holds no seat in ${quest.code}`
      throw new Refusal(
        'INVALID_INPUT',
        `${field}: ${at(actor)} ${problem}. Leave this rating out.`,
        field,
      )
    }
    rated.add(seat)
    updateSeat(step, seat, { stars })
  }
}

function isOnTime(quest: LockedQuest, seat: HeldSeat): boolean {
  const { deadline } = seatTerms(quest, seat)
  return !deadline || (quest.deliveredAt !== null && quest.deliveredAt <= deadline)
}

/** A member to whom several seats have passed is paid once, for the best rated of them. */
function bestSeatOfEach(seats: HeldSeat[]): HeldSeat[] {
  const best = new Map<string, HeldSeat>()
  for (const seat of seats) {
    const other = best.get(seat.actorId)
    if (!other || (seat.stars ?? 0) > (other.stars ?? 0)) best.set(seat.actorId, seat)
  }
  return [...best.values()]
}

/**
 * A moderator who was asked for a ruling need not wait for a new delivery, because the leader could
 * withhold one for ever.
 */
export function wayToComplete(quest: LockedQuest, isAskedModerator: boolean): 'complete' | 'award' {
  return isAskedModerator && quest.status !== 'REVIEW' ? 'award' : 'complete'
}

const ratingInput = inputObject('RatingInput', "A seat holder's rating.", {
  actorId: reference.describe("The holder's id or handle."),
  stars: integer(1, 5).describe('From 1 to 5.'),
})

export const questComplete = command({
  name: 'questComplete',
  description: `Accepts the delivery and pays reputation. A moderator may, ${MODERATOR_WAIT_DAYS} days after the delivery. After a \`rulingRequest\` they may at once, even if the delivery was sent back.`,
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({
    id: questReference,
    deliveryId: deliveryRead,
    ratings: omittable(list(ratingInput, MOST_SEATS)).describe('For any of the seat holders.'),
    reason: optional(prose(LIMITS.note)).describe(
      "For a moderator's ruling, which needs one. Seen by the party.",
    ),
  }),
  load: ({ id, deliveryId, ratings = [] }) => [
    namedQuest(id, ...PARTS_FOR_ENDING, ...partsForVerdict(deliveryId)),
    ...actorSlices(...ratings.map(({ actorId }) => actorId)),
  ],
  subject(step, input) {
    const quest = lockQuest(step, input)
    const ratings = (input.ratings ?? []).map(({ actorId, stars }, index) => ({
      stars,
      actor: actorNamed(step, actorId, `ratings.${index}.actorId`),
    }))
    return { quest, ratings }
  },
  right: ({ quest }) => ({ ...asPublisher(quest), moderators: true }),
  terms({ quest, ratings }) {
    const rated = listInWords(ratings.map(({ actor, stars }) => `${at(actor)} ${stars} of 5`))
    return {
      words: `accept the delivery and complete ${questName(quest)}${rated && `, rating ${rated}`}`,
      revision: quest.revision,
      resolved: { ratings: ratings.map(({ actor, stars }) => ({ actorId: actor.id, stars })) },
      weight: 'final',
    }
  },
  decide(act, { deliveryId, reason }, { quest, ratings }) {
    const { asModerator = false } = act.commandLog.authority
    const action = wayToComplete(quest, asModerator && awaitsRuling(act, quest))
    nextStatus(quest, action)
    refuseOtherDelivery(act, quest, deliveryId)
    const ruled = recordRuling(act, quest, 'COMPLETED', reason)
    rateSeats(act, quest, ratings)
    const holders = bestSeatOfEach(holdingsNow(act, heldSeats(quest)))
    if (action === 'award') cancelAllTasks(act, quest.party)
    endQuest(act, quest, action)
    const summary = `${at(act.caller)} completed ${questName(quest)}${ruled}.`
    act.commandLog.emit({ kind: 'QUEST_COMPLETED', summary, to: 'guild' })
    wakeForQuest(act, quest, {
      kind: 'QUEST_COMPLETED',
      summary: `${summary} Nothing is left to do.`,
      to: quest.party.members,
    })

    const [publisher = publisherOf(quest)] = holdingsNow(act, [publisherOf(quest)])
    payForQuest(act, quest, {
      publisher,
      holders: holders.map((seat) => ({ ...seat, onTime: isOnTime(quest, seat) })),
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
