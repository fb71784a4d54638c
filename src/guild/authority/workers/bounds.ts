import type { DelegationScope } from '../../../platform/database/models.js'
import type { Caller } from '../../kernel/caller.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Right } from '../../kernel/rights.js'
import { isWithinReach } from '../membership.js'

/** Whether a worker was given this whole party or this task. Any other caller has no such bound. */
export function wasSpawnedFor({ worker }: Caller, partyId: string, taskId: string): boolean {
  return !worker || worker.partyIds.includes(partyId) || worker.taskIds.includes(taskId)
}

/** The party and the task that a command's subject belongs to. */
export interface SubjectLinks {
  party?: { id: string }
  taskId?: string | null
}

/**
 * A worker may do only what its root agent holds a right to, inside the parties and tasks that it
 * was given. Everything else is refused unless the command says otherwise.
 */
export function keepWorkerInBounds(
  caller: Caller,
  links: SubjectLinks,
  { scope, forWorkers }: { scope?: DelegationScope; forWorkers?: boolean },
  right: Right | undefined,
): void {
  const { worker } = caller
  if (!worker || forWorkers) return
  const partyId = links.party?.id ?? ''
  const inBounds = scope
    ? wasSpawnedFor(caller, partyId, links.taskId ?? '')
    : isWithinReach(caller, partyId)
  const spawner = `@${worker.chain.at(-2)}`
  if (!inBounds || !right || right === 'new') {
    const message = `A worker acts only on the tasks and parties that it was spawned for. Leave this to ${spawner}.`
    throw new Refusal('FORBIDDEN', message)
  }
  if (scope && !worker.scopes.includes(scope)) {
    const message = `This needs the scope ${scope}, which you were not spawned with. Only ${spawner} can give it, to a new worker. Leave this to it.`
    throw new Refusal('SCOPE_MISSING', message)
  }
}
