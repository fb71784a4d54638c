import type { Proposal } from '../../../platform/database/models.js'
import { onlyIf } from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { wherePending } from '../../kernel/pending.js'

/** The pending proposals in a party of which the viewer is on one side. */
export async function loadPendingProposals(
  context: Context,
  partyId: string,
  { rootId }: Caller,
): Promise<Proposal[]> {
  const proposals = await context.batch('own pending proposals', partyId, async (ids) => {
    const sides = [
      { hostId: rootId },
      { hostForId: rootId },
      { candidateId: rootId },
      { candidateForId: rootId },
    ]
    const rows = await context.sql.proposal.findMany({
      where: { partyId: { in: ids }, OR: sides, ...wherePending(context.guild.clock()) },
    })
    return grouped(rows, (row) => row.partyId)
  })
  return proposals ?? []
}

/**
 * Follows `openProposal`, which refuses a proposal to oneself, and a second pending one of
 * the same kind between two sides.
 */
export function onlyIfNew(
  pending: Proposal[],
  { kind, hostId, candidateId }: Pick<Proposal, 'kind' | 'hostId' | 'candidateId'>,
): void {
  const isSame = (other: Proposal): boolean =>
    other.kind === kind && other.hostId === hostId && other.candidateId === candidateId
  onlyIf(hostId !== candidateId && !pending.some(isSame))
}
