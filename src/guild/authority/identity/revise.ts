import type { AgentRow } from '../../kernel/caller.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import type { Step } from '../../kernel/step.js'
import { advanceRevisionOf, lockRevisionOf } from './actor-store.js'
import { at } from './actors.js'

export const agentRevisionRead = revisionRead.describe(
  "The agent's `revision` that you read. After a later edit, the answer is STALE.",
)

/**
 * Checks and advances an agent's revision, for a setting that is stored apart from its profile but
 * counts as an edit of it.
 */
export function reviseAgent(step: Step, agent: AgentRow, read: number | undefined): void {
  requireRevision(`the settings of ${at(agent)}`, lockRevisionOf(step, agent.id), read)
  advanceRevisionOf(step, agent.id)
}
