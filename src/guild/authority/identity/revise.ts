import type { AgentRow } from '../../kernel/caller.js'
import type { SqlStep } from '../../kernel/command.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { at } from './actors.js'

export const agentRevisionRead = revisionRead.describe(
  "The agent's `revision` that you read. After a later edit, the answer is STALE.",
)

/**
 * Checks and advances an agent's revision, for a setting that is stored apart from its profile but
 * counts as an edit of it.
 */
export async function reviseAgent(
  { tx }: SqlStep,
  agent: AgentRow,
  read: number | undefined,
): Promise<void> {
  // The update takes the row's lock, and a refusal rolls it back.
  const { revision } = await tx.actor.update({
    where: { id: agent.id },
    data: { revision: { increment: 1 } },
  })
  requireRevision(`the settings of ${at(agent)}`, revision - 1, read)
}
