import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { leadOf, participant, participants } from '../parties/parties.js'
import type { LockedTask } from './changes.js'

// This file says who does each step of a task, and who stands in for someone who has left.

export function assigneeOf({ party, assigneeId }: LockedTask): Holding | undefined {
  return participant(party, assigneeId)
}

export function creatorOf({ party, creatorId }: LockedTask): Holding {
  return participant(party, creatorId) ?? leadOf(party)
}

export function plannerOf(task: LockedTask): Holding | undefined {
  return participant(task.party, task.plannerId) ?? assigneeOf(task)
}

/** Returns undefined for a task that names no distiller. */
export function distillerOf({ party, distillerId }: LockedTask): Holding | undefined {
  return distillerId ? (participant(party, distillerId) ?? leadOf(party)) : undefined
}

/** Those in the party who did not write what is to be reviewed. */
export function othersThan(step: Step, party: LockedParty, authorId: string | null): Holding[] {
  const held = holdingsNow(step, participants(party))
  return othersAmong(
    party,
    held.map((each) => each.actorId),
    authorId,
  )
}

/**
 * The same for a reader that knows who holds each of the party's `participants` now. That matters
 * because a place that has passed to the author gives no independent review.
 */
export function othersAmong(
  party: LockedParty,
  holderIds: string[],
  authorId: string | null,
): Holding[] {
  return participants(party).filter((_each, index) => holderIds[index] !== authorId)
}

/**
 * If the task names no reviewer, or they have left, the review falls to the leader or, for the leader's
 * own work, to anyone else in the party. A leader who is alone decides alone, so that no task waits for ever.
 */
export function reviewersOf({ reviewerId, party }: LockedTask, others: Holding[]): Holding[] {
  if (others.length === 0) return [leadOf(party)]
  const first =
    others.find((each) => each.actorId === reviewerId) ??
    others.find((each) => each.actorId === party.leaderId)
  return first ? [first] : others
}
