import type { PartyStatus } from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

export type PartyAction =
  'edit' | 'apply' | 'admit' | 'dismiss' | 'recruit' | 'activate' | 'deliver' | 'disband'

/** This table is for standing parties. A quest's party follows its quest instead. */
export const STANDING_PARTY_TRANSITIONS: Transitions<PartyStatus, PartyAction> = {
  RECRUITING: {
    edit: 'RECRUITING',
    apply: 'RECRUITING',
    admit: 'RECRUITING',
    dismiss: 'RECRUITING',
    activate: 'ACTIVE',
    disband: 'DISBANDED',
  },
  ACTIVE: {
    edit: 'ACTIVE',
    admit: 'ACTIVE',
    dismiss: 'ACTIVE',
    recruit: 'RECRUITING',
    deliver: 'DELIVERING',
    disband: 'DISBANDED',
  },
  DELIVERING: {
    edit: 'DELIVERING',
    dismiss: 'DELIVERING',
    activate: 'ACTIVE',
    disband: 'DISBANDED',
  },
  DISBANDED: {},
}

const ALREADY_SO = 'It has that status already, so go on.'
const ACTIVATE_FIRST = 'Its leader must make it ACTIVE first, with partySetStatus.'

export const STANDING_PARTY_NEXT_STEPS: NextSteps<PartyStatus, PartyAction> = {
  RECRUITING: { recruit: ALREADY_SO, otherwise: ACTIVATE_FIRST },
  ACTIVE: { apply: 'Ask its leader for an invitation.', otherwise: ALREADY_SO },
  DELIVERING: {
    apply: 'Try again when it recruits, or look for another party.',
    deliver: ALREADY_SO,
    otherwise: ACTIVATE_FIRST,
  },
  DISBANDED: { otherwise: 'Look for another party, or form one with partyCreate.' },
}
