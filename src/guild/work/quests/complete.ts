import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import { at, requireActor } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { command, type Step } from '../../kernel/command.js'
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
import { payForQuest } from '../reputation/ledger.js'
import { cancelAllTasks } from '../tasks/sweep.js'
import { endQuest } from './end.js'
import { deliveryRead, refuseOtherDelivery } from './judged-delivery.js'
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

/** Stores the ratings, and returns the seats with their present holders. */
async function rateSeats(step: Step, quest: LockedQuest, ratings: Rating[]): Promise<HeldSeat[]> {
  const seats = await holdingsNow(step, heldSeats(quest))
  for (const [index, { actor, stars }] of ratings.entries()) {
    // A rating goes to the seat that the actor took itself, and only otherwise to one that has
    // passed to it.
    const seat =
      seats.find((each) => each.holderId === actor.id) ??
      seats.find((each) => each.actorId === actor.id)
    const field = `ratings.${index}.actorId`
    if (!seat || seat.stars !== null) {
      const problem = seat ? 'is rated twice' : `holds no seat in ${quest.code}`
      throw new Refusal(
        'INVALID_INPUT',
        `${field}: ${at(actor)} ${problem}. Leave this rating out.`,
        field,
      )
    }
    seat.stars = stars
    await step.tx.seat.update({ where: { id: seat.id }, data: { stars } })
  }
  return seats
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
  async lock(step, input) {
    const quest = await lockQuest(step, input)
    const ratings: Rating[] = []
    for (const [index, { actorId, stars }] of (input.ratings ?? []).entries()) {
      ratings.push({
        stars,
        actor: await requireActor(step.tx, actorId, `ratings.${index}.actorId`),
      })
    }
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
  async run(act, { deliveryId, reason }, { quest, ratings }) {
    const { asModerator = false } = act.commandLog.authority
    const action = wayToComplete(quest, asModerator && (await awaitsRuling(act, quest)))
    nextStatus(quest, action)
    await refuseOtherDelivery(act, quest, deliveryId)
    const ruled = await recordRuling(act, quest, 'COMPLETED', reason)
    const holders = bestSeatOfEach(await rateSeats(act, quest, ratings))
    if (action === 'award') await cancelAllTasks(act, quest.party)
    await endQuest(act, quest, action)
    const summary = `${at(act.caller)} completed ${questName(quest)}${ruled}.`
    act.commandLog.emit({ kind: 'QUEST_COMPLETED', summary, to: 'guild' })
    await wakeForQuest(act, quest, {
      kind: 'QUEST_COMPLETED',
      summary: `${summary} Nothing is left to do.`,
      to: quest.party.members,
    })

    const [publisher = publisherOf(quest)] = await holdingsNow(act, [publisherOf(quest)])
    await payForQuest(act, quest, {
      publisher,
      holders: holders.map((seat) => ({ ...seat, onTime: isOnTime(quest, seat) })),
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
