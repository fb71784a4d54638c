import type { ActorRow } from '../../kernel/caller.js'
import { LIMITS, line, optional, prose } from '../../kernel/input.js'
import { requireDemandsMet } from '../quests/demands.js'
import type { LockedQuest } from '../quests/quests.js'
import { questReference } from '../quests/quests.js'
import { LONE_ROLE, type RoleChoice, requireFreeSeat } from '../quests/seating.js'
import { type SeatTerms, seatTerms } from '../quests/terms.js'

// Invitations, applications and offers for a free seat all begin with this draft.

export const seatProposalInput = {
  id: questReference,
  role: optional(line(LIMITS.name)).describe(
    "The role's name or id. Needed while several are open.",
  ),
  message: optional(prose(LIMITS.note)).describe('A few words for the other side.'),
}

/**
 * Drafts a proposal for a free seat, and refuses one that could never be accepted. The role's
 * demands are checked again when the seat is taken.
 */
export function draftForSeat(
  quest: LockedQuest,
  candidate: ActorRow,
  role: RoleChoice,
): { roleId: string | null; roleName: string; terms: SeatTerms } {
  const seat = requireFreeSeat(quest, candidate, role)
  requireDemandsMet(seat?.role, candidate)
  return {
    roleId: seat?.roleId ?? null,
    roleName: seat?.role.name ?? role ?? LONE_ROLE,
    terms: seatTerms(quest, seat),
  }
}
