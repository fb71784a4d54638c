import type { Task } from '../../../platform/database/models.js'
import { foldTightly } from '../../../platform/text.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import { whereInForce } from '../../authority/delegations/standing.js'
import { at, rootOf, withProfile } from '../../authority/identity/actors.js'
import { isMuted } from '../../inbox/wake.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { type Attendee, roomOfParty } from '../parties/party-room.js'
import type { LockedTask } from './changes.js'
import type { NamedParticipant } from './tasks.js'

/**
 * A skill is an agent's capability or a member's specialty. Letter case and spacing do not matter.
 */
export function hasSkill({ agent, member }: ActorRow, skill: string): boolean {
  const skills = agent?.capabilities ?? member?.specialties ?? []
  return skills.some((each) => foldTightly(each) === foldTightly(skill))
}

/** Those on the roster who could take up a task now, in the order of their joining. */
export async function ableToWork(step: Step, party: LockedParty): Promise<Attendee[]> {
  const room = await roomOfParty(step, party)
  const rosterIds = (await holdingsNow(step, party.members)).map((each) => each.actorId)
  const delegations = await step.tx.delegation.findMany({
    where: {
      agentId: { in: rosterIds },
      scopes: { has: 'ACCEPT_QUEST' },
      ...whereInForce(step.now),
    },
  })
  const mayWork = ({ actorId, onBehalfOfId }: Attendee): boolean =>
    !onBehalfOfId ||
    delegations.some((each) => each.agentId === actorId && each.memberId === onBehalfOfId)

  return room.attendees
    .filter(({ actor }) => rosterIds.includes(actor.id) && actor.status === 'ACTIVE')
    .filter((each) => mayWork(each) && !isMuted(room, each.actorId))
}

/**
 * Picks whoever has the fewest tasks, and among equals the one who joined first. An open task that
 * was offered to someone counts as theirs.
 */
async function leastBusy({ tx }: Step, able: Attendee[]): Promise<Attendee | undefined> {
  if (able.length < 2) return able[0]
  const ids = able.map((each) => each.actorId)
  const held = await tx.task.groupBy({
    by: 'assigneeId',
    where: { assigneeId: { in: ids }, status: { in: ['ASSIGNED', 'IN_PROGRESS', 'BLOCKED'] } },
    _count: true,
  })
  const offered = await tx.inboxItem.groupBy({
    by: 'recipientId',
    where: { recipientId: { in: ids }, kind: 'TASK_AVAILABLE', acknowledgedAt: null },
    _count: true,
  })
  const loadOf = ({ actorId }: Attendee): number =>
    (held.find((load) => load.assigneeId === actorId)?._count ?? 0) +
    (offered.find((load) => load.recipientId === actorId)?._count ?? 0)
  return able.toSorted((one, other) => loadOf(one) - loadOf(other))[0]
}

/** The one with the skill who has the fewest tasks to do, in any party. */
export async function routeBySkill(
  step: Step,
  party: LockedParty,
  skill: string,
  exceptIds: readonly (string | null | undefined)[],
): Promise<NamedParticipant | undefined> {
  const able = await ableToWork(step, party)
  const skilled = able.filter(
    ({ actor }) => !exceptIds.includes(actor.id) && hasSkill(actor, skill),
  )
  const chosen = await leastBusy(step, skilled)
  return (
    chosen && { actorId: chosen.actorId, onBehalfOfId: chosen.onBehalfOfId, name: at(chosen.actor) }
  )
}

/**
 * Lists who must not get the task: its reviewer, and whoever has started it before, so that it
 * never goes round in a circle.
 */
export async function passedOverFor({ tx }: Step, task: Task): Promise<(string | null)[]> {
  if (task.attempt === 0) return [task.reviewerId]
  const starts = await tx.taskChange.findMany({
    where: { taskId: task.id, kind: 'TASK_STARTED' },
    select: { actorId: true },
  })
  const starters = await tx.actor.findMany({
    where: { id: { in: starts.flatMap((start) => start.actorId ?? []) } },
    include: withProfile,
  })
  return [task.reviewerId, ...starters.map(rootOf)]
}

/**
 * Chooses whom to tell of an open task. An agent is preferred, and the creator is left out, since
 * they know of it.
 */
export async function whoCouldTake(
  step: Step,
  task: LockedTask,
  askedIds: readonly string[],
): Promise<Attendee | undefined> {
  const exceptIds = [task.creatorId, ...askedIds, ...(await passedOverFor(step, task))]
  const able = (await ableToWork(step, task.party)).filter(
    ({ actor }) => !exceptIds.includes(actor.id) && (!task.skill || hasSkill(actor, task.skill)),
  )
  const agents = able.filter(({ actor }) => actor.agent)
  return leastBusy(step, agents.length > 0 ? agents : able)
}
