import type { DelegationStatus } from './generated/types.js'

/** The statuses that the API shows for a delegation that is neither revoked nor expired. */
export const STANDING_STATUSES: DelegationStatus[] = ['ACTIVE', 'PAUSED', 'SUSPENDED']
