import type { Act } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { lockPartyById } from '../parties/parties.js'
import { waitingTurns, wakeForTurn } from './stand-ins.js'

// When a delegation ends, the agent's waiting inbox items pass to its member. A new grant gives the
// agent back what it held, so it must be woken for those steps again.

/**
 * Locks the parties in which the agent still has a place for the caller. These locks must be taken
 * before the lock of the agent's inbox.
 */
export async function lockPartiesOfAgent(
  { tx, caller }: Act,
  agentId: string,
): Promise<LockedParty[]> {
  const places = await tx.partyMember.findMany({
    where: {
      actorId: agentId,
      onBehalfOfId: caller.id,
      leftAt: null,
      party: { status: { not: 'DISBANDED' } },
    },
    orderBy: { partyId: 'asc' },
  })
  const parties: LockedParty[] = []
  for (const { partyId } of places) parties.push(await lockPartyById(tx, partyId))
  return parties
}

export async function giveOrdersBack(act: Act, agentId: string, party: LockedParty): Promise<void> {
  for (const turn of await waitingTurns(act, party)) {
    const responsible = turn.responsible.filter((holding) => holding.actorId === agentId)
    if (responsible.length === 0) continue
    await wakeForTurn(act, { ...turn, responsible }, 'You act for your member again')
    act.changed.add(turn.task.id)
  }
}
