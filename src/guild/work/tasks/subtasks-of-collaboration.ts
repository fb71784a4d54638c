import type { Collaboration } from '../../../platform/database/models.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { HeldRight } from '../../kernel/rights.js'
import type { CallerStep, Step } from '../../kernel/step.js'
import { asLeader, participant } from '../parties/parties.js'
import { collaborationOfSubtask } from './task-store.js'

// A coordinator need not lead the party to give out the subtasks of its collaboration.

/** To someone outside the party, a collaboration looks just like one that does not exist. */
export function requireCollaboration(
  { copy, caller }: CallerStep,
  party: LockedParty,
  id: string,
): Collaboration {
  const found = participant(party, caller.rootId) && copy.read(collaborationOfSubtask(id))
  if (found?.partyId === party.id) return copy.adopt('Collaboration', found)
  throw notFound('collaboration of this party', 'input.collaborationId')
}

export function asCoordinator(party: LockedParty, { agentIds }: Collaboration): HeldRight {
  const coordinator = participant(party, agentIds[0] ?? null)
  const message =
    "Only a collaboration's coordinator, or the leader, can give out its subtasks. Ask one of them."
  return {
    holdings: [...asLeader(party).holdings, ...(coordinator ? [coordinator] : [])],
    otherwise: new Refusal('FORBIDDEN', message),
  }
}

export function isOverdue({ dueAt }: Collaboration, now: Date): boolean {
  return dueAt !== null && dueAt <= now
}

export function checkSubtask(
  { now }: Step,
  collaboration: Collaboration,
  assigneeId: string | undefined,
): void {
  if (collaboration.status !== 'OPEN' || isOverdue(collaboration, now)) {
    const message =
      'The collaboration takes no more subtasks: all have answered, or time is up. Ask the leader for an ordinary task instead.'
    throw new Refusal('INVALID_TRANSITION', message, 'input.collaborationId')
  }
  if (assigneeId && collaboration.agentIds.includes(assigneeId)) return
  const message = "input.assigneeId must be one of the collaboration's agents."
  throw new Refusal('INVALID_INPUT', message, 'input.assigneeId')
}
