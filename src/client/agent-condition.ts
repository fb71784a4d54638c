import type { BudgetLimit } from './generated/types.js'
import { endedBadly, type RunState } from './run-words.js'

/** What an agent's runs say of it. Its presence only says whether it is connected. */
export type AgentCondition =
  | 'WORKING'
  | 'ASKING'
  | 'SIGNED_OUT'
  | 'STUCK'
  | 'AT_BUDGET'
  | 'OUT_OF_QUOTA'
  | 'FAILING'
  | 'SILENT'

/** Each is null where the viewer may not see it. */
export interface AgentRuns<Run = RunState> {
  lastRun?: Run | null
  budget?: { reached: BudgetLimit[] } | null
}

function conditionAfter(run: RunState): AgentCondition | undefined {
  if (run.status === 'RUNNING') return run.waitsForPermission ? 'ASKING' : 'WORKING'
  if (!endedBadly(run)) return undefined
  if (run.isParked) return run.cause === 'SIGN_IN' ? 'SIGNED_OUT' : 'STUCK'
  if (run.cause === 'QUOTA' && run.retryAt) return 'OUT_OF_QUOTA'
  return run.status === 'LOST' ? 'SILENT' : 'FAILING'
}

/** The last run went badly, but the agent will try again by itself. */
export const SETBACKS: readonly AgentCondition[] = ['OUT_OF_QUOTA', 'FAILING', 'SILENT']

/** All that holds for an agent, with the most pressing first. One that is at rest has none. */
export function conditionsOf({ lastRun, budget }: AgentRuns): AgentCondition[] {
  const ofRun = lastRun && conditionAfter(lastRun)
  const ofBudget: AgentCondition[] = budget?.reached.length ? ['AT_BUDGET'] : []
  if (!ofRun) return ofBudget
  return SETBACKS.includes(ofRun) ? [...ofBudget, ofRun] : [ofRun, ...ofBudget]
}
