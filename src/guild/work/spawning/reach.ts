import type { Delegation, DelegationScope, Worker } from '../../../platform/database/models.js'
import { requireDelegation } from '../../authority/delegations/authorize.js'
import { decide } from '../../kernel/deciding/decide.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { CallerStep, SqlCallerStep } from '../../kernel/step.js'
import { requirePartyId } from '../parties/parties.js'
import { findTask } from '../tasks/tasks.js'
import { ENDED } from '../tasks/transitions.js'

// This file works out what a new worker may be given, which is never more than its spawner has.

export interface Reach extends Pick<Worker, 'partyIds' | 'taskIds' | 'withinPartyIds'> {
  delegation: Delegation | null
}

interface Asked {
  scopes: DelegationScope[]
  partyIds?: string[]
  taskIds?: string[]
}

async function ownParty(
  { tx, caller }: SqlCallerStep,
  reference: string,
  field: string,
): Promise<string> {
  const id = await requirePartyId(tx, reference, field)
  if (caller.worker && !caller.worker.partyIds.includes(id)) {
    throw new Refusal(
      'FORBIDDEN',
      `${field} is not a party that you were spawned for. Name one that is.`,
      field,
    )
  }
  return id
}

async function ownTask(
  { tx, caller }: SqlCallerStep,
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

/**
 * Returns the member for whom the spawner is in these parties, or null if it is there for itself. A
 * worker serves only one member, so that its spawn is one entry in one member's audit trail.
 */
async function memberServedIn(
  { tx, caller }: SqlCallerStep,
  partyIds: string[],
): Promise<string | null> {
  const places = await tx.partyMember.findMany({
    where: { partyId: { in: partyIds }, actorId: caller.rootId, leftAt: null },
  })
  if (places.length < partyIds.length) {
    throw new Refusal(
      'FORBIDDEN',
      'A worker is only for parties that you are in. Leave the others out.',
      'input',
    )
  }
  const [memberId = null, ...others] = new Set(places.map((place) => place.onBehalfOfId))
  if (others.length === 0) return memberId
  const message = 'A worker acts for one member, or for you alone. Spawn one for each.'
  throw new Refusal('FORBIDDEN', message, 'input')
}

/** The spawn is an act for that member, under a delegation that must hold every scope passed on. */
function delegationToPassOn(
  step: CallerStep,
  memberId: string,
  scopes: DelegationScope[],
): Delegation {
  for (const scope of scopes) requireDelegation(step, memberId, scope)
  return requireDelegation(step, memberId, undefined)
}

export async function narrowReach(step: SqlCallerStep, asked: Asked): Promise<Reach> {
  const { worker } = step.caller
  const beyond = asked.scopes.find((scope) => worker && !worker.scopes.includes(scope))
  if (beyond) {
    const message = `You cannot pass on the scope ${beyond}, which @${worker?.chain.at(-2)} did not give you. Leave it out.`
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
  const memberId = await memberServedIn(step, withinPartyIds)
  return {
    partyIds: [...new Set(partyIds)],
    taskIds: [...new Set(tasks.map((task) => task.id))],
    withinPartyIds,
    delegation: memberId
      ? await decide(step, (deciding) => delegationToPassOn(deciding, memberId, asked.scopes))
      : null,
  }
}
