import { decide } from '../../kernel/deciding/decide.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { SqlAct } from '../../kernel/step.js'
import { namedParty, partyById } from '../parties/parties.js'
import { partySlice } from '../parties/party-store.js'
import { waitingTurns, wakeForTurn } from './stand-ins.js'

// When a delegation ends, the agent's waiting inbox items pass to its member. A new grant gives the
// agent back what it held, so it must be woken for those steps again.

/**
 * Locks the parties in which the agent still has a place for the caller. These locks must be taken
 * before the lock of the agent's inbox.
 */
export async function lockPartiesOfAgent(act: SqlAct, agentId: string): Promise<string[]> {
  const places = await act.tx.partyMember.findMany({
    where: {
      actorId: agentId,
      onBehalfOfId: act.caller.id,
      leftAt: null,
      party: { status: { not: 'DISBANDED' } },
    },
    orderBy: { partyId: 'asc' },
  })
  const partyIds = places.map(({ partyId }) => partyId)
  await decide(act, ({ copy }) => copy.readAll(partyIds.map((id) => namedParty(id))))
  return partyIds
}

export function giveOrdersBack(
  step: WakingStep,
  agentId: string,
  partyIds: readonly string[],
): void {
  for (const id of partyIds) step.copy.want(partySlice(id))
  for (const turn of partyIds.flatMap((id) => waitingTurns(step, partyById(step, id)))) {
    const responsible = turn.responsible.filter((holding) => holding.actorId === agentId)
    if (responsible.length === 0) continue
    wakeForTurn(step, { ...turn, responsible }, 'You act for your member again')
    step.changed.add(turn.task.id)
  }
}
