import type {
  PartyTeamFragment,
  TaskDetailFragment,
  TaskNameFragment,
  TaskStatus,
} from '../../generated/graphql.js'

export type Task = TaskDetailFragment

type Place = PartyTeamFragment['members'][number]

export function isUnfinished({ status }: { status: TaskStatus }): boolean {
  return status !== 'COMPLETED' && status !== 'CANCELLED'
}

/** Whether a task has children. Such a task takes its status from them, and nobody holds it. */
export function isParent(task: Task): boolean {
  return task.firstChild.nodes.length > 0
}

/** Returns the tasks that one waits for, including those that the tasks above it wait for. */
export function dependenciesOf({ dependsOn, parent }: Task): TaskNameFragment[] {
  const all = [...dependsOn, ...(parent?.dependsOn ?? []), ...(parent?.parent?.dependsOn ?? [])]
  return [...new Map(all.map((each) => [each.id, each])).values()]
}

/** The roster, as the options of a select. */
export function rosterOptions(places: Place[]): Record<string, string> {
  return Object.fromEntries(
    places.map(({ actor }) => [actor.id, `${actor.displayName} (@${actor.handle})`]),
  )
}
