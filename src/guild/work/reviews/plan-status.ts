import type { PlanStatus, Task } from '../../../platform/database/models.js'
import { Refusal } from '../../kernel/refusal.js'
import { type NextSteps, type Transitions, transition } from '../../kernel/state-machine.js'
import { ENDED } from '../tasks/transitions.js'

export type PlanAction = 'submit' | 'approve' | 'sendBack'

export const PLAN_TRANSITIONS: Transitions<PlanStatus, PlanAction> = {
  NEEDED: { submit: 'IN_REVIEW' },
  IN_REVIEW: { submit: 'IN_REVIEW', approve: 'APPROVED', sendBack: 'NEEDED' },
  APPROVED: {},
}

export const PLAN_NEXT_STEPS: NextSteps<PlanStatus, PlanAction> = {
  NEEDED: { otherwise: 'No plan waits for a verdict. Wait until one is handed in.' },
  IN_REVIEW: { otherwise: 'Wait for the verdict.' },
  APPROVED: {
    otherwise: "It is settled, so go on by it. Say in the party's room what you would change.",
  },
}

export function nextPlanStatus({ code, status, planStatus }: Task, action: PlanAction): PlanStatus {
  if (!planStatus)
    throw new Refusal('INVALID_TRANSITION', `${code} needs no plan. Go on without one.`)
  if (ENDED.includes(status))
    throw new Refusal(
      'INVALID_TRANSITION',
      `${code} is ${status}. It has ended, so drop this work.`,
    )
  const current = { name: `The plan of ${code}`, status: planStatus }
  return transition(PLAN_TRANSITIONS, current, action, PLAN_NEXT_STEPS)
}
