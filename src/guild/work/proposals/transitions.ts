import type { ProposalStatus } from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

export type ProposalAction = 'counter' | 'accept' | 'decline' | 'withdraw' | 'expire' | 'close'

/** Invitations, applications and offers share this table. Only an offer can be countered. */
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

const ENDED = { otherwise: 'It no longer stands. Drop it, or make a new proposal.' }

export const PROPOSAL_NEXT_STEPS: NextSteps<ProposalStatus, ProposalAction> = {
  PENDING: { otherwise: 'Answer it, or wait for the other side.' },
  ACCEPTED: { otherwise: 'It is settled, so go on as agreed.' },
  DECLINED: ENDED,
  WITHDRAWN: ENDED,
  EXPIRED: ENDED,
  CLOSED: { otherwise: 'It no longer stands. Read the quest or party again to see what is open.' },
}
