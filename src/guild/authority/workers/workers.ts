import type { Prisma, Worker } from '../../../platform/database/models.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { SqlStep } from '../../kernel/step.js'
import { failRequestsOfTokens } from '../approvals/approvals.js'
import { at, rootOf } from '../identity/actors.js'
import { whereAlive } from './alive.js'

/**
 * Workers are named after the three suits of mahjong tiles. An agent can have as many at once as
 * there are names.
 */
export const WORKER_NAMES = ['条', '饼', '万'].flatMap((suit) =>
  Array.from('一二三四五六七八九', (number) => `${number}${suit}`),
)

/** All the workers of an agent or, for a worker, itself. `endWorkers` adds those below. */
export function workersUnder(actor: ActorRow): Prisma.WorkerWhereInput {
  return actor.worker ? { id: actor.id } : { rootId: rootOf(actor) }
}

/** Who hears of a worker: its chain, and the members that it acts for. */
export async function audienceOf({ tx }: SqlStep, worker: Worker): Promise<string[]> {
  const delegations = await tx.delegation.findMany({ where: { id: { in: worker.delegationIds } } })
  return [worker.id, worker.spawnerId, worker.rootId, ...delegations.map((each) => each.memberId)]
}

/** Ends workers, and those that they spawned. The caller holds their root's authority lock. */
export async function endWorkers(step: SqlStep, which: Prisma.WorkerWhereInput): Promise<void> {
  const { tx, now, commandLog } = step
  const workers = await tx.worker.findMany({
    where: { AND: [which, whereAlive(now)] },
    include: { actor: true },
  })
  if (workers.length === 0) return

  const ids = workers.map((worker) => worker.id)
  await tx.worker.updateMany({ where: { id: { in: ids } }, data: { endedAt: now } })
  const revoked = await tx.credential.updateManyAndReturn({
    where: { actorId: { in: ids }, revokedAt: null },
    data: { revokedAt: now },
  })
  const revokedIds = revoked.map((credential) => credential.id)
  await failRequestsOfTokens(step, revokedIds)
  for (const worker of workers) {
    const summary = `The worker ${at(worker.actor)} was ended.`
    commandLog.emit({
      kind: 'WORKER_ENDED',
      summary,
      to: await audienceOf(step, worker),
      targetId: worker.id,
    })
  }
  const rootIds = workers.map((worker) => worker.rootId)
  await endWorkers(step, { rootId: { in: rootIds }, spawnerId: { in: ids } })
}
