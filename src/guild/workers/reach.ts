import type { Delegation, DelegationScope, Worker } from '../../platform/database/models.js'
import type { CallerStep } from '../core/command.js'
import { notFound, Refusal } from '../core/refusal.js'
import { requireDelegation } from '../delegations/authorize.js'
import { requirePartyId } from '../parties/parties.js'
import { findTask } from '../tasks/tasks.js'
import { ENDED } from '../tasks/transitions.js'

// Works out what a new worker may be given: never more than its spawner has.

export interface Reach extends Pick<Worker, 'partyIds' | 'taskIds' | 'withinPartyIds'> {
  delegations: Delegation[]
}

interface Asked {
  scopes: DelegationScope[]
  partyIds?: string[]
  taskIds?: string[]
}

async function ownParty(
  { tx, caller }: CallerStep,
  reference: string,
  field: string,
): Promise<string> {
  const id = await requirePartyId(tx, reference, field)
  if (caller.worker && !caller.worker.partyIds.includes(id)) {
    throw new Refusal('FORBIDDEN', `${field} is not a party that you were spawned for.`, field)
  }
  return id
}

async function ownTask(
  { tx, caller }: CallerStep,
  reference: string,
  field: string,
): Promise<{ id: string; partyId: string }> {
  const { rootId, worker } = caller
  const task = await findTask(tx, reference)
  const mine = { status: { notIn: ENDED }, OR: [{ assigneeId: rootId }, { reviewerId: rootId }] }
  if (!task || (await tx.task.count({ where: { id: task.id, ...mine } })) === 0) {
    throw notFound('unfinished task of yours', field)
  }
  if (worker && !worker.taskIds.includes(task.id) && !worker.partyIds.includes(task.partyId)) {
    throw notFound('task that you were spawned for', field)
  }
  return task
}

/** The delegation under which the spawner is in a party, if it is there for a member. */
async function delegationIn(
  step: CallerStep,
  partyId: string,
  scopes: DelegationScope[],
): Promise<Delegation[]> {
  const place = await step.tx.partyMember.findFirst({
    where: { partyId, actorId: step.caller.rootId, leftAt: null },
  })
  if (!place)
    throw new Refusal('FORBIDDEN', 'A worker is only for parties that you are in.', 'input')
  if (!place.onBehalfOfId) return []
  for (const scope of scopes) await requireDelegation(step, place.onBehalfOfId, scope)
  return [await requireDelegation(step, place.onBehalfOfId, undefined)]
}

export async function narrowReach(step: CallerStep, asked: Asked): Promise<Reach> {
  const { worker } = step.caller
  const beyond = asked.scopes.find((scope) => worker && !worker.scopes.includes(scope))
  if (beyond) {
    const message = `You cannot pass on the scope ${beyond}, which @${worker?.chain.at(-2)} did not give you.`
    throw new Refusal('SCOPE_MISSING', message, 'input.scopes')
  }

  const partyIds: string[] = []
  for (const [index, each] of (asked.partyIds ?? []).entries()) {
    partyIds.push(await ownParty(step, each, `input.partyIds.${index}`))
  }
  const tasks: { id: string; partyId: string }[] = []
  for (const [index, each] of (asked.taskIds ?? []).entries()) {
    tasks.push(await ownTask(step, each, `input.taskIds.${index}`))
  }

  const withinPartyIds = [...new Set([...partyIds, ...tasks.map((task) => task.partyId)])]
  const delegations = new Set<Delegation>()
  for (const partyId of withinPartyIds) {
    for (const each of await delegationIn(step, partyId, asked.scopes)) delegations.add(each)
  }
  return {
    partyIds,
    taskIds: tasks.map((task) => task.id),
    withinPartyIds,
    delegations: [...delegations],
  }
}
