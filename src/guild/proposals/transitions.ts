import type { ProposalStatus } from '../../platform/database/models.js'
import type { Transitions } from '../core/state-machine.js'

export type ProposalAction = 'counter' | 'accept' | 'decline' | 'withdraw' | 'expire' | 'close'

/** Invitations, applications and offers share it. Only an offer can be countered. */
export const PROPOSAL_TRANSITIONS: Transitions<ProposalStatus, ProposalAction> = {
  PENDING: {
    counter: 'PENDING',
    accept: 'ACCEPTED',
    decline: 'DECLINED',
    withdraw: 'WITHDRAWN',
    expire: 'EXPIRED',
    close: 'CLOSED',
  },
  ACCEPTED: {},
  DECLINED: {},
  WITHDRAWN: {},
  EXPIRED: {},
  CLOSED: {},
}
