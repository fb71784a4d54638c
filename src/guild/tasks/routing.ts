import { foldTightly } from '../../platform/text.js'
import type { Step } from '../core/command.js'
import { holdingsNow } from '../delegations/holder.js'
import { inStatus } from '../delegations/status.js'
import { type ActorRow, at } from '../identity/actors.js'
import { isMuted } from '../inbox/wake.js'
import type { LockedParty } from '../parties/parties.js'
import { type Attendee, roomOfParty } from '../rooms/rooms.js'
import type { NamedParticipant } from './tasks.js'

/** An agent's capability or a member's specialty, in any letter case and spacing. */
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
      ...inStatus(['ACTIVE'], step.now),
    },
  })
  const mayWork = ({ actorId, onBehalfOfId }: Attendee): boolean =>
    !onBehalfOfId ||
    delegations.some((each) => each.agentId === actorId && each.memberId === onBehalfOfId)

  return room.attendees
    .filter(({ actor }) => rosterIds.includes(actor.id) && actor.status === 'ACTIVE')
    .filter((each) => mayWork(each) && !isMuted(room, each.actorId))
}

/** The one with the skill who has the fewest tasks to do, in any party. */
export async function routeBySkill(
  step: Step,
  party: LockedParty,
  skill: string,
  exceptId: string | undefined,
): Promise<NamedParticipant | undefined> {
  const able = await ableToWork(step, party)
  const skilled = able.filter(({ actor }) => actor.id !== exceptId && hasSkill(actor, skill))
  const loads = await step.tx.task.groupBy({
    by: 'assigneeId',
    where: {
      assigneeId: { in: skilled.map((each) => each.actorId) },
      status: { in: ['ASSIGNED', 'IN_PROGRESS', 'BLOCKED'] },
    },
    _count: true,
  })
  const loadOf = ({ actorId }: Attendee): number =>
    loads.find((load) => load.assigneeId === actorId)?._count ?? 0
  const [chosen] = skilled.toSorted((one, other) => loadOf(one) - loadOf(other))
  return (
    chosen && { actorId: chosen.actorId, onBehalfOfId: chosen.onBehalfOfId, name: at(chosen.actor) }
  )
}
