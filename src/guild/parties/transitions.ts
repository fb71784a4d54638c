import type { PartyStatus } from '../../platform/database/models.js'
import type { Transitions } from '../core/state-machine.js'

export type PartyAction =
  'edit' | 'apply' | 'admit' | 'dismiss' | 'recruit' | 'activate' | 'deliver' | 'disband'

/** For a standing party. A quest's party follows its quest instead. */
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
