import type { Sql } from '../../../platform/database/client.js'
import type { Run } from '../../../platform/database/models.js'
import type { AgentRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/step.js'

/** Says which limit keeps an agent from starting a run, or null if none does. */
export async function budgetObstacle(
  _sql: Sql,
  _agent: AgentRow,
  _drivesModel: boolean,
  _now: Date,
): Promise<string | null> {
  return null
}

/** Called when a run has started and when it has ended, under the lock of the agent's runs. */
export function warnOfSpending(_step: Step, _run: Run): void {}
