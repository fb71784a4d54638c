import type { Proposal, ProposalSide, ProposalStatus } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { InboxKind } from '../../inbox/kinds.js'
import { sightOf } from '../../inbox/seen.js'
import { asTheGuild, wake } from '../../inbox/wake.js'
import type { ActivityKind } from '../../kernel/event-kinds.js'
import { toReward } from '../../kernel/graphql/reward.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { pendingStatusAt } from '../../kernel/pending.js'
import type { Holding } from '../../kernel/rights.js'
import { transition } from '../../kernel/state-machine.js'
import type { Step } from '../../kernel/step.js'
import { partyName } from '../parties/parties.js'
import { type LockedQuest, questName } from '../quests/quests.js'
import { rewardAmong, type SeatTerms } from '../quests/terms.js'
import { PROPOSAL_NEXT_STEPS, PROPOSAL_TRANSITIONS, type ProposalAction } from './transitions.js'

// A proposal has two sides: the host, who speaks for a party, and the candidate for a place in it.
// One side has proposed, and the other side's answer is awaited.

export type PartyProposal = Proposal & { party: LockedParty }
export type LockedProposal = PartyProposal & { quest: LockedQuest | null }

export const OTHER_SIDE = { HOST: 'CANDIDATE', CANDIDATE: 'HOST' } as const

export function sideOf(proposal: Proposal, side: ProposalSide): Holding {
  return side === 'HOST'
    ? { actorId: proposal.hostId, onBehalfOfId: proposal.hostForId }
    : { actorId: proposal.candidateId, onBehalfOfId: proposal.candidateForId }
}

export function proposerOf(proposal: Proposal): Holding {
  return sideOf(proposal, OTHER_SIDE[proposal.awaiting])
}

export function everyoneIn(
  proposal: Pick<Proposal, 'hostId' | 'hostForId' | 'candidateId' | 'candidateForId'>,
): (string | null)[] {
  return [proposal.hostId, proposal.hostForId, proposal.candidateId, proposal.candidateForId]
}

export function termsOf(proposal: Proposal): SeatTerms {
  return {
    ...rewardAmong(proposal.rewardSeats, toReward(proposal.rewardAmount, proposal.rewardCurrency)),
    deadline: proposal.deadline,
  }
}

/** Refuses unless the action is possible now. Commands call it before their finer checks. */
export function nextProposalStatus(
  proposal: Proposal,
  action: ProposalAction,
  now: Date,
): ProposalStatus {
  const status = action === 'expire' ? proposal.status : pendingStatusAt(proposal, now)
  return transition(
    PROPOSAL_TRANSITIONS,
    { name: `The ${proposal.kind.toLowerCase()}`, status },
    action,
    PROPOSAL_NEXT_STEPS,
  )
}

export function placeInWords({
  party,
  roleName,
}: Pick<PartyProposal, 'party' | 'roleName'>): string {
  const role = roleName ? ` as ${quoted(roleName)}` : ''
  return party.quest
    ? `seat${role} in ${questName(party.quest)}`
    : `place${role} in ${partyName(party)}`
}

/**
 * Describes a proposal without its terms or its message, so that the words can go into an event.
 */
export function proposalInWords(step: Step, proposal: PartyProposal): string {
  const candidate = at(actorById(step, proposal.candidateId))
  return `the ${proposal.kind.toLowerCase()} for ${candidate}'s ${placeInWords(proposal)}`
}

/**
 * Announces a change to a proposal. The quest is marked as changed too, because a proposal can
 * answer a seat alert or move a seat's deadline.
 */
export function announce(
  { commandLog, changed }: Step,
  proposal: PartyProposal,
  kind: ActivityKind,
  summary: string,
): void {
  commandLog.emit({ kind, summary, to: everyoneIn(proposal), targetId: proposal.candidateId })
  changed.add(proposal.id)
  if (proposal.party.quest) changed.add(proposal.party.quest.id)
}

export function causeOfProposal({ id, revision, status }: Proposal): string {
  return `${id} ${revision} ${status}`
}

/**
 * The wake-up names no party, because the party's room would otherwise show a held wake-up to
 * people on neither side.
 */
export function wakeForProposal(
  step: WakingStep,
  proposal: PartyProposal,
  news: { kind: InboxKind; summary: string; to: Holding[] },
): void {
  wake(step, {
    ...news,
    cause: causeOfProposal(proposal),
    proposalId: proposal.id,
    questId: proposal.party.quest?.id,
  })
}

type Ending = Exclude<ProposalAction, 'counter'>

function whoHears({ caller }: WakingStep, proposal: PartyProposal, ending: Ending): Holding | null {
  if (ending === 'withdraw') return sideOf(proposal, proposal.awaiting)
  if (ending !== 'close') return proposerOf(proposal)
  const isIn = proposal.party.members.some((member) => member.actorId === proposal.candidateId)
  const knows = caller?.rootId === proposal.candidateId || (isIn && !proposal.seatId)
  return knows ? null : sideOf(proposal, 'CANDIDATE')
}

/** Someone who never saw a proposal need not hear that it is gone. */
function isUnheardOf(step: Step, proposal: Proposal, side: Holding): boolean {
  const awaited = sideOf(proposal, proposal.awaiting)
  if (proposal.revision > 1 || side.actorId !== awaited.actorId) return false
  const kinds = [`${proposal.kind}_RECEIVED` as const]
  return sightOf(step, proposal.id, kinds, side) === 'unseen'
}

/** Ends a proposal by its transition table, and tells the side that did not end it. */
export function settleProposal(
  step: WakingStep,
  proposal: PartyProposal,
  ending: Ending,
  reason?: string | null,
): void {
  const status = nextProposalStatus(proposal, ending, step.now)
  step.copy.update('Proposal', proposal, { status, reason, endedAt: step.now })

  const verdict = `${status.charAt(0)}${status.slice(1).toLowerCase()}`
  const summary = `${verdict}: ${proposalInWords(step, proposal)}.`
  announce(step, proposal, 'PROPOSAL_ENDED', summary)
  const hearer = whoHears(step, proposal, ending)
  if (!hearer || isUnheardOf(step, proposal, hearer)) return
  // The guild sends the news of a closing, so that whoever takes the last seat is not charged a
  // wake-up for every proposal that closes.
  wakeForProposal(ending === 'close' ? asTheGuild(step) : step, proposal, {
    kind: ending === 'accept' ? 'PROPOSAL_ACCEPTED' : 'PROPOSAL_ENDED',
    summary: ending === 'close' ? `${summary} ${reason}` : summary,
    to: [hearer],
  })
}
