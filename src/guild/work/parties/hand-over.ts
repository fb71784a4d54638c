import { z } from 'zod'
import type { PartyMember } from '../../../platform/database/models.js'
import { delegationsBehind, holdingsNow } from '../../authority/delegations/delegation-store.js'
import { isInForce } from '../../authority/delegations/standing.js'
import { actorNamed, actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import type { ActorRow } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { closeMootProposals, rehostProposals } from '../proposals/closing.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { SEATS } from '../quests/quest-store.js'
import { questOf } from '../quests/quests.js'
import { occupySeat } from '../quests/seating.js'
import { waitingTurns, wakeStandIns } from '../reviews/stand-ins.js'
import { handOverTasks } from '../tasks/sweep.js'
import { lockParty, namedParty, partyName } from './parties.js'
import { DELEGATIONS, PARTICIPANTS } from './party-people.js'
import { addToRoster, removeFromRoster } from './roster.js'

function successorHolding(act: Act, to: ActorRow): Holding {
  const { caller, now } = act
  if (to.id === caller.id) return { actorId: caller.id, onBehalfOfId: null }
  const holding = { actorId: to.id, onBehalfOfId: caller.id }
  const [delegation] = delegationsBehind(act, [holding])
  if (delegation && isInForce(delegation, [delegation.memberStatus, to.status], now)) return holding
  const message = `${at(to)} has no active delegation from you. Grant one with delegationGrant.`
  throw new Refusal('DELEGATION_INACTIVE', message, 'toId')
}

/** A place that has passed to the member can be named by its former agent, or by the member. */
function placeOf(act: Act, party: LockedParty, from: ActorRow): PartyMember {
  const mine = party.members.filter((each) => (each.onBehalfOfId ?? each.actorId) === act.caller.id)
  const held = holdingsNow(act, mine)
  const place =
    mine.find((each) => each.actorId === from.id) ??
    mine.find((_each, index) => held[index]?.actorId === from.id)
  if (place) return place
  throw new Refusal(
    'FORBIDDEN',
    `${at(from)} is not in ${partyName(party)} for you. Name one who is.`,
    'fromId',
  )
}

function moveQuestPlaces(act: Act, party: LockedParty, fromId: string, successor: Holding): void {
  const quest = questOf(act, party)
  if (!quest) return
  const { actorId, onBehalfOfId } = successor
  const seat = quest.seats.find((each) => each.holderId === fromId)
  if (seat && quest.seats.some((each) => each !== seat && each.holderId === actorId)) {
    throw new Refusal(
      'SEAT_TAKEN',
      'Both hold a seat in this quest, and nobody holds two. Choose one who holds none.',
      'toId',
    )
  }
  // The publisher approved the member's side and not one agent of it, so the approval carries over.
  if (seat) occupySeat(act, quest, seat, successor, { approved: true })
  if (quest.publisherId === fromId) {
    act.copy.update('Quest', quest, { publisherId: actorId, onBehalfOfId })
  }
}

command({
  name: 'partyHandOver',
  description:
    'Moves all that is held for you in a party (quest, lead, seat and tasks) to another of your agents, or to yourself, without penalty.',
  by: 'member',
  input: z.object({
    id: reference.describe("The party's id, or its quest's code."),
    fromId: reference.describe('Who is on its roster for you now.'),
    toId: reference.describe('Yourself, or an agent with your active delegation.'),
  }),
  load: ({ id, fromId, toId }) => [
    namedParty(id, PARTICIPANTS, DELEGATIONS, SEATS, PROPOSALS),
    ...actorSlices(fromId, toId),
  ],
  subject: (step, { id }) => lockParty(step, id, 'id'),
  decide(act, input, party) {
    const { copy, caller, commandLog } = act
    const from = actorNamed(act, input.fromId, 'fromId')
    const to = actorNamed(act, input.toId, 'toId')
    const place = placeOf(act, party, from)
    if (party.status === 'DISBANDED')
      throw new Refusal(
        'INVALID_TRANSITION',
        'The party has disbanded. Leave its places as they are.',
      )
    if (from.id === to.id)
      throw new Refusal(
        'INVALID_INPUT',
        'toId is the same as fromId. Name the one who takes over.',
        'toId',
      )

    const successor = successorHolding(act, to)
    const present = party.members.find((member) => member.actorId === to.id)
    if (present && present.onBehalfOfId !== successor.onBehalfOfId) {
      const message = `${at(to)} is already in ${partyName(party)} for another side. Choose someone else.`
      throw new Refusal('FORBIDDEN', message, 'toId')
    }
    const turns = waitingTurns(act, party)
    addToRoster(act, party, successor, { role: place.role, isHandedOver: to.id !== caller.id })
    moveQuestPlaces(act, party, place.actorId, successor)
    if (party.leaderId === place.actorId) {
      const { actorId: leaderId, onBehalfOfId } = successor
      copy.update('Party', party, { leaderId, onBehalfOfId })
    }
    const summary = `${at(caller)} handed the place of ${at(from)} in ${partyName(party)} to ${at(to)}.`
    commandLog.emit({ kind: 'PLACE_HANDED_OVER', summary, to: 'guild', targetId: to.id })
    removeFromRoster(act, party, place.actorId)
    for (const formerId of new Set([place.actorId, from.id])) {
      handOverTasks(act, party, formerId, { ...successor, name: at(to) })
    }
    rehostProposals(act, party, ({ hostId }) => hostId === place.actorId, successor)
    closeMootProposals(act, party.id)
    wake(act, {
      kind: 'PLACE_HANDED_OVER',
      summary: `${summary} The room's context has the board, and the successor goes on with it.`,
      to: [successor, inPerson(place.actorId)],
      partyId: party.id,
      questId: party.quest?.id,
    })
    wakeStandIns(act, turns)
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
