import type { PartyStatus, QuestStatus } from '../../platform/database/models.js'
import type { Transitions } from '../core/state-machine.js'

export type QuestAction =
  | 'edit'
  | 'addSeats'
  | 'takeSeat'
  | 'start'
  | 'vacateSeat'
  | 'deliver'
  | 'requestChanges'
  | 'complete'
  | 'award'
  | 'cancel'

/**
 * Taking the last free seat is followed by `start`. Taking an OPEN quest first makes its one seat.
 * `award` is a moderator's ruling that completes a quest whose delivery was sent back.
 */
export const QUEST_TRANSITIONS: Transitions<QuestStatus, QuestAction> = {
  OPEN: { edit: 'OPEN', addSeats: 'FORMING_PARTY', takeSeat: 'FORMING_PARTY', cancel: 'CANCELLED' },
  FORMING_PARTY: {
    edit: 'FORMING_PARTY',
    addSeats: 'FORMING_PARTY',
    takeSeat: 'FORMING_PARTY',
    vacateSeat: 'FORMING_PARTY',
    start: 'IN_PROGRESS',
    award: 'COMPLETED',
    cancel: 'CANCELLED',
  },
  IN_PROGRESS: {
    edit: 'IN_PROGRESS',
    vacateSeat: 'FORMING_PARTY',
    deliver: 'REVIEW',
    award: 'COMPLETED',
    cancel: 'CANCELLED',
  },
  REVIEW: { requestChanges: 'IN_PROGRESS', complete: 'COMPLETED', cancel: 'CANCELLED' },
  COMPLETED: {},
  CANCELLED: {},
}

export const PARTY_FOLLOWS: Record<QuestStatus, PartyStatus> = {
  OPEN: 'RECRUITING',
  FORMING_PARTY: 'RECRUITING',
  IN_PROGRESS: 'ACTIVE',
  REVIEW: 'DELIVERING',
  COMPLETED: 'DISBANDED',
  CANCELLED: 'DISBANDED',
}
