import type { PlanStatus, Task } from '../../platform/database/models.js'
import { Refusal } from '../core/refusal.js'
import { type Transitions, transition } from '../core/state-machine.js'
import { ENDED } from '../tasks/transitions.js'

export type PlanAction = 'submit' | 'approve' | 'sendBack'

export const PLAN_TRANSITIONS: Transitions<PlanStatus, PlanAction> = {
  NEEDED: { submit: 'IN_REVIEW' },
  IN_REVIEW: { submit: 'IN_REVIEW', approve: 'APPROVED', sendBack: 'NEEDED' },
  APPROVED: {},
}

export function nextPlanStatus({ code, status, planStatus }: Task, action: PlanAction): PlanStatus {
  if (!planStatus) throw new Refusal('INVALID_TRANSITION', `${code} needs no plan.`)
  if (ENDED.includes(status)) throw new Refusal('INVALID_TRANSITION', `${code} is ${status}.`)
  return transition(PLAN_TRANSITIONS, { name: `The plan of ${code}`, status: planStatus }, action)
}
