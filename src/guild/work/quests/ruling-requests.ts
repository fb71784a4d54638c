import { z } from 'zod'
import { moderatorIds } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { namedQuest, SEATS } from './quest-store.js'
import { type LockedQuest, lockQuest, publisherOf, questName, questReference } from './quests.js'
import { OPEN_RULING_REQUESTS, openRulingRequests, recentRulingRequests } from './ruling-store.js'
import { closeRulingRequests, recordRuling } from './rulings.js'
import { heldSeats } from './seats.js'
import { wakeForQuest } from './wake-ups.js'

/**
 * Each seat, and the publisher, may ask this often in a day. Every request wakes all moderators.
 */
const MOST_REQUESTS_A_DAY = 3

/** A request belongs to a seat, or to the publisher, so that it passes on with either. */
type Side = Holding & { seatId: string | null }

export function sidesOf(quest: LockedQuest): Side[] {
  const holders = heldSeats(quest).map((seat) => ({ ...seat, seatId: seat.id }))
  return [...holders, { ...publisherOf(quest), seatId: null }]
}

export function seatOfSide(holding: Holding, sides: Side[]): string | null {
  return sides.find((side) => side.actorId === holding.actorId)?.seatId ?? null
}

export function requireOpenToRulings(quest: LockedQuest): void {
  if (!quest.deliveredAt || quest.endedAt) {
    const state = quest.endedAt ? `is ${quest.status}` : 'has had no delivery'
    const message = `${quest.code} ${state}. A ruling is for a quest that was delivered and has not ended. Take anything else to the other side, or write to a moderator.`
    throw new Refusal('INVALID_TRANSITION', message)
  }
}

function requireRoomToAsk(act: Act, quest: LockedQuest, seatId: string | null): void {
  requireOpenToRulings(quest)
  if (openRulingRequests(act, quest).some((request) => request.seatId === seatId)) {
    throw new Refusal(
      'INVALID_TRANSITION',
      'You have asked already, and the moderators know. Wait for their ruling.',
    )
  }
  const recent = recentRulingRequests(act, quest).filter((request) => request.seatId === seatId)
  if (recent.length < MOST_REQUESTS_A_DAY) return
  const message = `One side can ask for ${MOST_REQUESTS_A_DAY} rulings on a quest in 24 hours. Try tomorrow.`
  throw new Refusal('LIMIT_REACHED', message)
}

export const rulingRequest = command({
  name: 'rulingRequest',
  description:
    'As a seat holder or the publisher, asks the moderators to rule on a quest that has had a delivery. A ruling can complete it, and so pay its holders.',
  by: 'actor',
  scope: 'DELIVER_RESULTS',
  guests: true,
  changesRights: false,
  input: z.object({
    id: questReference,
    reason: prose(LIMITS.note).describe('Why. Seen by the party and moderators.'),
  }),
  load: ({ id }) => [namedQuest(id, SEATS, PARTICIPANTS, OPEN_RULING_REQUESTS)],
  subject: lockQuest,
  right: (quest) => ({
    holdings: sidesOf(quest),
    otherwise: new Refusal(
      'FORBIDDEN',
      `Only a seat holder or the publisher can ask for a ruling on ${quest.code}. Leave it to them.`,
    ),
  }),
  terms: (quest) => ({ words: `ask a moderator for a ruling on ${questName(quest)}` }),
  decide(act, { reason }, quest) {
    const { copy, now, caller, commandLog } = act
    const seatId = seatOfSide(act.acting.holding, sidesOf(quest))
    requireRoomToAsk(act, quest, seatId)
    copy.insert('RulingRequest', {
      questId: quest.id,
      partyEpoch: quest.party.epoch,
      seatId,
      askedById: caller.rootId,
      reason,
      askedAt: now,
    })

    const happened = `${at(caller)} asked for a ruling on ${quest.code}.`
    commandLog.emit({ kind: 'RULING_REQUESTED', summary: happened, to: 'guild' })
    const moderators = moderatorIds(act).filter((id) => id !== caller.id)
    tellPeople(act, moderators, {
      kind: 'RULING_REQUESTED',
      summary: `${happened} Read its rulingRequests, and the work after partyInspect. Rule with questComplete, which pays the holders, or with questVacateSeat, questCancel or rulingRequestClose.`,
      questId: quest.id,
    })
    wakeForQuest(act, quest, {
      kind: 'QUEST_DISPUTED',
      summary: `${happened} Its rulingRequests say why. The work can go on meanwhile.`,
      to: quest.party.members,
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})

export const rulingRequestClose = command({
  name: 'rulingRequestClose',
  description:
    "Takes back your request for a ruling. A moderator dismisses all of a quest's, with a reason.",
  by: 'actor',
  scope: 'DELIVER_RESULTS',
  guests: true,
  changesRights: false,
  input: z.object({
    id: questReference,
    reason: optional(prose(LIMITS.note)).describe(
      'For a moderator, who needs one. Seen by the party.',
    ),
  }),
  load: ({ id }) => [namedQuest(id, SEATS, PARTICIPANTS, OPEN_RULING_REQUESTS)],
  subject(step, input) {
    const quest = lockQuest(step, input)
    const open = openRulingRequests(step, quest).map(({ seatId }) => seatId)
    return { quest, askers: sidesOf(quest).filter(({ seatId }) => open.includes(seatId)) }
  },
  right: ({ quest, askers }) => ({
    holdings: askers,
    moderators: true,
    otherwise: new Refusal(
      'FORBIDDEN',
      `You have no open request for a ruling on ${quest.code}. Leave any other to the side that made it.`,
    ),
  }),
  terms: ({ quest }) => ({ words: `take back its request for a ruling on ${questName(quest)}` }),
  decide(act, { reason }, { quest, askers }) {
    if (askers.length === 0) {
      throw new Refusal(
        'INVALID_TRANSITION',
        `Nobody waits for a ruling on ${quest.code}. Leave it as it is.`,
      )
    }
    const isDismissed = recordRuling(act, quest, 'DISMISSED', reason) !== ''
    if (!isDismissed) closeRulingRequests(act, quest, seatOfSide(act.acting.holding, askers))
    const verb = isDismissed ? 'dismissed' : 'took back'
    const summary = `${at(act.caller)} ${verb} a request for a ruling on ${quest.code}.`
    act.commandLog.emit({ kind: 'RULING_REQUEST_CLOSED', summary, to: 'guild' })
    wakeForQuest(act, quest, {
      kind: 'RULING_REQUEST_CLOSED',
      summary: `${summary} The quest goes on as it stands.`,
      to: quest.party.members,
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
