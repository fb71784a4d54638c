import type { Task } from '../../../platform/database/models.js'
import { grouped } from '../../kernel/graphql/context.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'
import { blockersOf } from './board.js'
import type { LockedTask } from './changes.js'
import { lineageOf, taskSlice } from './task-slices.js'
import { taskOfParty, unfinishedTasks } from './task-store.js'

export const MOST_BLOCKERS = 20

export function requireBlockers(
  step: Step,
  partyId: string,
  references: readonly string[],
): Task[] {
  for (const reference of references) step.copy.want(taskSlice(reference))
  const blockers = references.map((reference, index) => {
    const blocker = taskOfParty(step, partyId, reference)
    if (!blocker) throw notFound('task of this party', `input.dependsOn.${index}`)
    return blocker
  })
  return [...new Set(blockers)]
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
 * Refuses dependencies that form a cycle. Call it after they are set. A task also waits for its
 * children, so none may depend on its own parent.
 */
export function refuseCycle(
  step: Step,
  { id, party }: LockedTask,
  act: 'input.dependsOn' | 'reopening' = 'input.dependsOn',
): void {
  const unfinished = unfinishedTasks(step, party)
  const tasks = new Map(unfinished.map((task) => [task.id, task]))
  const children = grouped(unfinished, (task) => task.parentId ?? '')

  const cycle = findCycle(id, (each) => {
    const task = tasks.get(each)
    if (!task) return []
    const blockers = lineageOf(task).flatMap((above) => blockersOf(step, above))
    const below = children.get(each) ?? []
    return [...blockers, ...below].map((next) => next.id)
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
