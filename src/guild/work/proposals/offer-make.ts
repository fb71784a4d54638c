import { z } from 'zod'
import type { ProposalSide } from '../../../platform/database/models.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision } from '../../kernel/revisions.js'
import type { Holding, Right } from '../../kernel/rights.js'
import type { Act, CallerStep } from '../../kernel/step.js'
import { termsInWords, totalInWords } from '../quests/amounts.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  nextStatus,
  publisherOf,
} from '../quests/quests.js'
import { findFreeSeat, LONE_ROLE, type RoleChoice } from '../quests/seating.js'
import { type HeldSeat, heldSeats } from '../quests/seats.js'
import { type SeatTerms, seatTerms } from '../quests/terms.js'
import { requireTermsSeen, termsRevisionRead } from '../quests/worse-terms.js'
import { requireScopeToSit } from './accept.js'
import { rewardsAtStake } from './authority.js'
import { holdingOfInvitee, lockInvitee } from './invitee.js'
import { offeredInput, requireNewTerms, withChanges } from './offer-terms.js'
import { openProposal } from './open.js'
import { placeInWords } from './proposals.js'
import { draftForSeat, seatProposalInput } from './seat-draft.js'

interface Bargain {
  quest: LockedQuest
  /** The actor who holds the seat, or would get it. */
  candidate: ActorRow
  /** The seat that the candidate holds, whose terms the offer would then change. */
  held: HeldSeat | undefined
  isOwnBid: boolean
}

function lockBargain(step: CallerStep, input: { id: string; actorId?: string }): Bargain {
  const candidate = lockInvitee(step, input.actorId ?? step.caller.rootId)
  const quest = lockQuest(step, input)
  const seats = heldSeats(quest)
  const passedOn = holdingsNow(step, seats)
  const held =
    seats.find((seat) => seat.actorId === candidate.id) ??
    seats.find((_seat, index) => passedOn[index]?.actorId === candidate.id)
  return { quest, candidate, held, isOwnBid: candidate.id === step.caller.rootId }
}

function rightToOffer({ quest, held, isOwnBid }: Bargain): Right {
  if (!held) return isOwnBid ? 'new' : asPublisher(quest)
  const message = `Only its holder and the publisher of ${quest.code} can propose new terms for a seat. Leave it to them.`
  return { holdings: [held, publisherOf(quest)], otherwise: new Refusal('FORBIDDEN', message) }
}

function offeringSide({ acting }: Act, { held, isOwnBid }: Bargain): ProposalSide {
  const byCandidate = held ? acting.holding.actorId === held.actorId : isOwnBid
  return byCandidate ? 'CANDIDATE' : 'HOST'
}

interface OfferedSeat {
  seatId: string | null
  roleId: string | null
  roleName: string
  standing: SeatTerms
}

function placeOf({ quest, held }: Bargain, role: RoleChoice): OfferedSeat {
  const seat = held ?? findFreeSeat(quest, role)
  return {
    seatId: held?.id ?? null,
    roleId: seat?.roleId ?? null,
    roleName: seat?.role.name ?? role ?? LONE_ROLE,
    standing: seatTerms(quest, seat),
  }
}

/** Checks that the candidate has the seat or could take it, and returns how it would hold it. */
function requireCandidate(act: Act, bargain: Bargain, role: RoleChoice): Holding {
  const { quest, candidate, held, isOwnBid } = bargain
  if (held) {
    nextStatus(quest, 'edit')
    return held
  }
  draftForSeat(quest, candidate, role)
  if (!isOwnBid) return holdingOfInvitee(act, candidate)
  requireScopeToSit(act)
  return act.acting.holding
}

export const offerMake = command({
  name: 'offerMake',
  description:
    'Proposes a reward or a deadline for a seat: to the publisher, or as the publisher. For a seat that is held, it proposes new terms. Bidding for a free seat also takes ACCEPT_QUEST.',
  by: 'actor',
  scope: 'NEGOTIATE',
  guests: true,
  changesRights: false,
  input: z.object({
    ...seatProposalInput,
    ...offeredInput,
    actorId: omittable(reference).describe('Whose seat it is, or would be. By default, yours.'),
    revision: termsRevisionRead,
  }),
  load: ({ actorId }, sender) => actorSlices(actorId ?? sender.rootId),
  subject: lockBargain,
  right: rightToOffer,
  terms(bargain, input, act) {
    const { quest, candidate } = bargain
    const place = placeOf(bargain, input.role)
    const offered = withChanges(place.standing, input)
    const seat = `${at(candidate)}'s ${placeInWords({ ...place, party: quest.party })}`
    const side = offeringSide(act, bargain)
    const rewards = rewardsAtStake(side, { ...place, kind: 'OFFER', quest }, offered.reward)
    return {
      words: `make an offer for ${seat}${termsInWords(offered)}${totalInWords(rewards.flat())}`,
      revision: `${quest.revision} ${place.roleName} ${place.seatId}`,
      rewards,
      resolved: { actorId: candidate.id },
    }
  },
  decide(act, input, bargain) {
    const { quest, isOwnBid, held } = bargain
    const { role, revision } = input
    const candidate = requireCandidate(act, bargain, role)
    const bidsForSeat = isOwnBid && !held
    if (bidsForSeat) {
      const withOwnTerms = (listed: SeatTerms): SeatTerms => withChanges(listed, input)
      const seat = findFreeSeat(quest, role)
      requireTermsSeen(act, quest, { seat, role, revision, withOwnTerms })
    } else {
      requireRevision(quest.code, quest.revision, revision)
    }
    const { standing, ...place } = placeOf(bargain, role)
    const terms = withChanges(standing, input)
    requireNewTerms(standing, terms, act.now)
    const proposal = openProposal(act, quest.party, {
      ...place,
      kind: 'OFFER',
      openedBy: offeringSide(act, bargain),
      host: publisherOf(quest),
      candidate,
      terms,
      message: input.message,
      boundToText: bidsForSeat && revision !== undefined,
    })
    return { proposal }
  },
  payload: { proposal: returns.entity('Proposal', 'The offer.') },
})
