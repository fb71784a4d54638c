import type { Plan, Task } from '../../../platform/database/models.js'
import { holderNow } from '../../authority/delegations/holder.js'
import type { Facts } from '../../authority/viewer-actions.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import { byId, type Context } from '../../kernel/graphql/context.js'
import { find, findAll } from '../../kernel/graphql/entities.js'
import { loadParty } from '../parties/load-party.js'
import { participants } from '../parties/parties.js'
import { personBehind } from '../reviews/verdicts.js'
import type { LockedTask } from '../tasks/changes.js'
import { readIsKeptByRun } from '../tasks/kept-by-run.js'
import { isLeaseOver } from '../tasks/lease.js'
import { nextStatus, UNASSIGNED } from '../tasks/move.js'
import { readyAmong } from '../tasks/readiness.js'

export interface TaskFacts extends Facts {
  task: LockedTask
  /** Whether it waits neither for a plan nor for another task. */
  isReady: boolean
  cancelledAbove: Task | undefined
  plan: Pick<Plan, 'authorId'> | undefined
  /** Who holds each of the party's places now. */
  holderIds: string[]
  /** The person who decides if it is escalated. */
  personId: string | null
}

async function loadIsReady(context: Context, { id }: Task): Promise<boolean> {
  const ready = await context.batch('ready task', id, async (ids) =>
    byId(await readyAmong(context.sql, await findAll(context, 'Task', ids))),
  )
  return ready !== undefined
}

async function loadCancelledAbove(context: Context, task: Task): Promise<Task | undefined> {
  const above = await findAll(context, 'Task', task.ancestorIds)
  return above.find(({ status }) => status === 'CANCELLED')
}

async function loadPlanInReview(context: Context, task: Task): Promise<TaskFacts['plan']> {
  if (task.planStatus !== 'IN_REVIEW') return undefined
  return context.batch('author of the latest plan', task.id, async (ids) => {
    // The plans come oldest first, so the map keeps the latest of each task.
    const plans = await context.sql.plan.findMany({
      where: { taskId: { in: ids } },
      select: { taskId: true, authorId: true },
      orderBy: { revision: 'asc' },
    })
    return new Map(plans.map((plan) => [plan.taskId, plan]))
  })
}

async function loadHolderIds(context: Context, partyId: string): Promise<string[]> {
  const read = oneByOne(async (id) => {
    const holdings = participants(await loadParty(context, id))
    return Promise.all(holdings.map((holding) => holderNow(context, holding)))
  })
  return context.batch('holders in a party', partyId, read)
}

/** A command first ends a lease that has run out, whether or not its timer has fired. */
async function afterAnyLapse({ sql, guild }: Context, task: LockedTask): Promise<LockedTask> {
  const now = guild.clock()
  if (!isLeaseOver(task, now) || (await readIsKeptByRun(sql, task, now))) return task
  return { ...task, ...UNASSIGNED, status: nextStatus(task, 'lapse') }
}

export async function loadTaskFacts(context: Context, row: Task): Promise<TaskFacts> {
  const party = await loadParty(context, row.partyId)
  const [isReady, cancelledAbove, plan, holderIds, leader] = await Promise.all([
    loadIsReady(context, row),
    loadCancelledAbove(context, row),
    loadPlanInReview(context, row),
    loadHolderIds(context, party.id),
    find(context, 'Actor', party.leaderId),
  ])
  return {
    links: { party, taskId: row.id },
    task: await afterAnyLapse(context, { ...row, party }),
    isReady,
    cancelledAbove,
    plan,
    holderIds,
    personId: leader && personBehind(party, leader),
  }
}
