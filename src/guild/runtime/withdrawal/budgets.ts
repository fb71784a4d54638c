import { budgetOf } from '../../runs/budgets/budget-store.js'
import { isOfPresentLimit } from '../../runs/budgets/warnings.js'
import { rule } from './rule.js'

/** A warning stands until its limit is changed. None takes the place of another. */
export const toWeighLimit = rule(
  (step, agentIds) => new Map(agentIds.map((id) => [id, budgetOf(step, id)])),
  isOfPresentLimit,
  ({ cause }) => cause,
)
