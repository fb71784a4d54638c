import { byId } from '../../kernel/graphql/context.js'
import { runsById } from '../../runs/run-store.js'
import { rule } from './rule.js'

// This rule says whether an item about a run still stands.

export const toRetry = rule(
  (step, ids) => byId(runsById(step, ids)),
  ({ retriedAt }) => retriedAt === null,
)
