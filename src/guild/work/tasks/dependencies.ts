import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { grouped } from '../../kernel/graphql/context.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { lineageOf } from './readiness.js'
import { findTask } from './tasks.js'
import { UNFINISHED } from './transitions.js'

export const MOST_BLOCKERS = 20

export async function blockerIds(
  tx: Sql,
  partyId: string,
  references: readonly string[],
): Promise<string[]> {
  const ids = new Set<string>()
  for (const [index, each] of references.entries()) {
    const blocker = await findTask(tx, each)
    if (blocker?.partyId !== partyId)
      throw notFound('task of this party', `input.dependsOn.${index}`)
    ids.add(blocker.id)
  }
  return [...ids]
}

/** Returns a cycle that can be reached from `start`, with its first id repeated at the end. */
function findCycle(start: string, nextOf: (id: string) => string[]): string[] | undefined {
  const path: string[] = []
  const cleared = new Set<string>()

  function visit(id: string): string[] | undefined {
    if (cleared.has(id)) return undefined
    if (path.includes(id)) return [...path.slice(path.indexOf(id)), id]
    path.push(id)
    for (const next of nextOf(id)) {
      const cycle = visit(next)
      if (cycle) return cycle
    }
    path.pop()
    cleared.add(id)
    return undefined
  }
  return visit(start)
}

/**
 * Refuses dependencies that form a cycle. Call it after they are written. A task also waits for its
 * children, so none may depend on its own parent.
 */
export async function refuseCycle(
  tx: Sql,
  { id, partyId }: Task,
  act: 'input.dependsOn' | 'reopening' = 'input.dependsOn',
): Promise<void> {
  const unfinished = await tx.task.findMany({
    where: { partyId, status: { in: UNFINISHED } },
    select: { id: true, code: true, parentId: true, ancestorIds: true, blockers: true },
  })
  const tasks = new Map(unfinished.map((task) => [task.id, task]))
  const children = grouped(unfinished, (task) => task.parentId ?? '')

  const cycle = findCycle(id, (each) => {
    const task = tasks.get(each)
    if (!task) return []
    const blockers = lineageOf(task).flatMap((above) => tasks.get(above)?.blockers ?? [])
    const below = children.get(each) ?? []
    return [...blockers.map((link) => link.blockerId), ...below.map((child) => child.id)]
  })
  if (!cycle) return
  const codes = cycle.map((each) => tasks.get(each)?.code).join(' → ')
  if (act === 'reopening') {
    const message = `Reopening it would make tasks wait for each other: ${codes}. Change what one of them waits for with taskUpdate.`
    throw new Refusal('INVALID_TRANSITION', message)
  }
  const message = `input.dependsOn would make tasks wait for each other: ${codes}. Leave one of them out.`
  throw new Refusal('INVALID_INPUT', message, 'input.dependsOn')
}
