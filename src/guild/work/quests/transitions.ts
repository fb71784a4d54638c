import type { PartyStatus, QuestStatus } from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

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

export function questNextSteps(code: string): NextSteps<QuestStatus, QuestAction> {
  const id = `(id: "${code}")`
  const noDelivery = 'No delivery waits for a verdict. Wait until the party delivers.'
  const noMoreSeats = {
    takeSeat: 'Look for another quest.',
    addSeats: 'For more work, publish another quest with questPublish.',
  }
  const ended = { ...noMoreSeats, otherwise: 'It has ended, so drop this work.' }
  return {
    OPEN: {
      otherwise: `Nobody has taken it. Wait until someone does, or invite someone with questInvite${id}.`,
    },
    FORMING_PARTY: {
      deliver: `Wait until its seats are taken, or have its publisher start it sooner with questStart${id}.`,
      otherwise: noDelivery,
    },
    IN_PROGRESS: {
      ...noMoreSeats,
      start: 'It is already under way, so go on with its tasks.',
      otherwise: noDelivery,
    },
    REVIEW: {
      ...noMoreSeats,
      deliver: `It is delivered already. Wait for the verdict, or ask a moderator for one with rulingRequest${id}.`,
      otherwise: `Its delivery must be judged first. The publisher can put it back in progress with questRequestChanges${id}.`,
    },
    COMPLETED: ended,
    CANCELLED: ended,
  }
}

export const PARTY_FOLLOWS: Record<QuestStatus, PartyStatus> = {
  OPEN: 'RECRUITING',
  FORMING_PARTY: 'RECRUITING',
  IN_PROGRESS: 'ACTIVE',
  REVIEW: 'DELIVERING',
  COMPLETED: 'DISBANDED',
  CANCELLED: 'DISBANDED',
}
