import type { DelegationStatus } from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

export type DelegationAction = 'update' | 'pause' | 'resume' | 'revoke'

export const DELEGATION_TRANSITIONS: Transitions<DelegationStatus, DelegationAction> = {
  ACTIVE: { update: 'ACTIVE', pause: 'PAUSED', revoke: 'REVOKED' },
  PAUSED: { update: 'PAUSED', resume: 'ACTIVE', revoke: 'REVOKED' },
  REVOKED: {},
  EXPIRED: {},
}

const ENDED = {
  otherwise: 'It allows nothing any more. To delegate again, grant a new one with delegationGrant.',
}

export const DELEGATION_NEXT_STEPS: NextSteps<DelegationStatus, DelegationAction> = {
  ACTIVE: { otherwise: 'It is in force already, so go on.' },
  PAUSED: { otherwise: 'Leave it paused, or resume it with delegationResume.' },
  REVOKED: ENDED,
  EXPIRED: ENDED,
}
