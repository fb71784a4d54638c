import type { DelegationScope, ProposalSide } from '../../../platform/database/models.js'
import { reasonToAsk } from '../../authority/approvals/rules.js'
import { isInForce } from '../../authority/delegations/standing.js'
import { livePassportCarries } from '../../authority/guests/authority.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { isGuest } from '../../kernel/caller.js'
import type { Terms } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { ownReward, questReward, seatsInUse } from '../quests/terms.js'
import { authorityOf } from './authority-store.js'
import { type LockedProposal, OTHER_SIDE, proposerOf, termsOf } from './proposals.js'

// Accepting a proposal binds a side that is not the caller. The pipeline has checked only the
// caller's authority, so the other side's is checked here, under that side's authority lock.

type Rewards = NonNullable<Terms['rewards']>

/**
 * Whether a side still has the scope. If `terms` are given, they must also be within what the agent
 * may do without asking.
 */
function hasAuthority(
  step: Step,
  { actorId, onBehalfOfId }: Holding,
  scope: DelegationScope,
  terms?: Terms,
): boolean {
  const { now } = step
  const { actor, delegations, latestVisit } = authorityOf(step, actorId)
  if (actor.status === 'SUSPENDED') return false
  if (isGuest(actor)) return livePassportCarries(latestVisit, scope, now)
  if (!onBehalfOfId) return true

  const delegation = delegations.find(
    (each) => each.memberId === onBehalfOfId && isInForce(each, [each.memberStatus], now),
  )
  if (!delegation?.scopes.includes(scope)) return false
  // The act was counted toward the day on which it was proposed.
  return !terms || reasonToAsk(delegation, terms, 0) === null
}

/**
 * Returns the rewards that a side commits to. A candidate commits to its seat's reward, and a host
 * who makes an offer to those of all seats together.
 */
export function rewardsAtStake(
  side: ProposalSide,
  proposal: Pick<LockedProposal, 'kind' | 'quest' | 'roleId' | 'seatId'>,
  reward: Rewards[number][number],
): Rewards {
  if (side === 'CANDIDATE') {
    // As in `questAccept`, a seat without a reward of its own counts with the quest's reward.
    const { quest } = proposal
    return [[reward ?? (quest && questReward(quest))]]
  }
  if (proposal.kind !== 'OFFER') return []
  const seats = seatsInUse(proposal.quest?.seats ?? [])
  const replaced = seats.find((seat) =>
    proposal.seatId
      ? seat.id === proposal.seatId
      : seat.roleId === proposal.roleId && !seat.holderId,
  )
  return [[reward, ...seats.filter((seat) => seat !== replaced).map(ownReward)]]
}

const SCOPE_TO_PROPOSE = {
  INVITATION: 'COORDINATE_PARTY',
  APPLICATION: 'ACCEPT_QUEST',
  OFFER: 'NEGOTIATE',
} as const

/**
 * Refuses if the side that proposed has lost its authority since. The refusal does not say what is
 * lacking, because a delegation's limits are private.
 */
export function requireProposerAuthority(step: Step, proposal: LockedProposal): void {
  const { kind, proposedById, memberApproved, awaiting } = proposal
  const side = proposerOf(proposal)
  const proposer = side.onBehalfOfId === proposedById ? inPerson(proposedById) : side
  const rewards = rewardsAtStake(OTHER_SIDE[awaiting], proposal, termsOf(proposal).reward)
  const terms = memberApproved ? undefined : { words: '', rewards }
  if (hasAuthority(step, proposer, SCOPE_TO_PROPOSE[kind], terms)) return

  const actor = actorById(step, proposer.actorId)
  const message = isGuest(actor)
    ? `${at(actor)} is a guest, and has no live passport for this ${kind.toLowerCase()}. Accept it while the guest is visiting, or send an invitation or a counter-offer, which it can answer on its next visit.`
    : `${at(actor)} no longer has the authority for this ${kind.toLowerCase()}. Decline it, or ask their side to make it again.`
  throw new Refusal('FORBIDDEN', message)
}

export function requireAbleToJoin(step: Step, holding: Holding): void {
  if (hasAuthority(step, holding, 'ACCEPT_QUEST')) return
  const name = at(actorById(step, holding.actorId))
  const message = `${name} cannot join now. That takes an active delegation with ACCEPT_QUEST where it acts for a member, and no suspension. Try again once that is so.`
  throw new Refusal('FORBIDDEN', message)
}
