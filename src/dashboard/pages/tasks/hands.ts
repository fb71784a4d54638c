// Who may do each step of a task. The guild decides; this only chooses which acts to offer.

import type { Viewer } from '../../data/session.js'
import type {
  PartyStatus,
  PartyTeamFragment,
  TaskDetailFragment,
  TaskNameFragment,
  TaskStatus,
} from '../../generated/graphql.js'
import { isIn, isMine, leads } from '../quests/parts/sides.js'

export type Task = TaskDetailFragment

type Place = PartyTeamFragment['members'][number]

export function isWorkable({ status }: { status: PartyStatus }): boolean {
  return status === 'RECRUITING' || status === 'ACTIVE'
}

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

function placeOf(places: Place[], actor?: { id: string } | null): Place | undefined {
  return places.find((place) => place.actor.id === actor?.id)
}

function holds(viewer: Viewer, place?: Place): boolean {
  return isMine(viewer, place?.actor, place?.onBehalfOf)
}

export function mayStart(viewer: Viewer, task: Task): boolean {
  const isWaiting = task.stage === 'WORK' && task.status !== 'IN_PROGRESS'
  if (!isWaiting || dependenciesOf(task).some(isUnfinished)) return false
  if (task.assignee) return isMine(viewer, task.assignee, task.onBehalfOf)
  return isIn(viewer, task.party) && task.reviewer?.id !== viewer.id
}

export function mayPlan(viewer: Viewer, { party, planner, assignee }: Task): boolean {
  const place = placeOf(party.members, planner) ?? placeOf(party.members, assignee)
  return place ? holds(viewer, place) || leads(viewer, party) : isIn(viewer, party)
}

/** Nobody reviews their own work. Without a reviewer in the party the leader stands in, or else anyone. */
export function mayReview(viewer: Viewer, task: Task): boolean {
  const { party, reviewer } = task
  const author = task.stage === 'PLAN_REVIEW' ? task.plan?.author : task.assignee
  const others = party.members.filter((place) => place.actor.id !== author?.id)
  if (others.length === 0) return leads(viewer, party)
  if (viewer.id === author?.id) return false
  const first = placeOf(others, reviewer) ?? placeOf(others, party.leader)
  return (first ? [first] : others).some((place) => holds(viewer, place))
}

export function mayDecide(viewer: Viewer, { party }: Task): boolean {
  const sponsor = party.leader.__typename === 'Agent' ? party.leader.sponsor : undefined
  const person = party.onBehalfOf ?? sponsor ?? party.leader
  return viewer.isModerator || (viewer.isMember && person.id === viewer.id)
}

export function mayClose(viewer: Viewer, { party, distiller }: Task): boolean {
  return leads(viewer, party) || holds(viewer, placeOf(party.members, distiller))
}

/** The roster, as the options of a select. */
export function rosterOptions(places: Place[]): Record<string, string> {
  return Object.fromEntries(
    places.map(({ actor }) => [actor.id, `${actor.displayName} (@${actor.handle})`]),
  )
}
