import { z } from 'zod'
import type { Task } from '../../../platform/database/models.js'
import { requireDelegation } from '../../authority/delegations/authorize.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import { requireActor } from '../../authority/identity/actors.js'
import { whereLetsReadNow } from '../../authority/membership.js'
import { wasSpawnedFor } from '../../authority/workers/bounds.js'
import { type CallerStep, command } from '../../kernel/command.js'
import { optional, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { asParticipant, lockParty, lockPartyById, participant } from '../parties/parties.js'
import { type LockedTask, taskName } from './changes.js'
import { soonestDueFirst } from './deadlines.js'
import { aboutTask, lapseIfDue } from './lease.js'
import { readyAmong } from './readiness.js'
import { hasSkill } from './routing.js'
import { returnsStart, startTask } from './start.js'
import { asAssignee } from './tasks.js'

/**
 * Leaves out the tasks that a member's agent still holds. Once its delegation ends, they become the
 * member's own.
 */
async function withoutAgentsTasks(step: CallerStep, tasks: Task[]): Promise<Task[]> {
  const assigned = tasks.flatMap(({ id, status, assigneeId, onBehalfOfId }) =>
    status === 'ASSIGNED' && assigneeId ? { id, actorId: assigneeId, onBehalfOfId } : [],
  )
  const held = await holdingsNow(step, assigned)
  const others = held.filter(({ actorId }) => actorId !== step.caller.rootId).map(({ id }) => id)
  return tasks.filter((task) => !others.includes(task.id))
}

/**
 * Picks the caller's own tasks before open ones. Within each group it picks the soonest due, and
 * then the oldest.
 */
async function bestReady(step: CallerStep, partyIds: string[]): Promise<Task | undefined> {
  const { tx, now, caller } = step
  const myId = caller.rootId
  const candidates = await tx.task.findMany({
    where: {
      partyId: { in: partyIds },
      OR: [
        { status: 'ASSIGNED', assigneeId: myId },
        { status: 'ASSIGNED', onBehalfOfId: myId },
        { status: 'OPEN' },
        { status: 'IN_PROGRESS', leaseExpiresAt: { lte: now } },
      ],
    },
    orderBy: { id: 'asc' },
  })
  const me = caller.worker ? await requireActor(tx, myId, 'id') : caller
  const isMine = (task: Task): boolean => task.status === 'ASSIGNED'
  const suitsMe = (task: Task): boolean =>
    task.reviewerId !== myId && (!task.skill || hasSkill(me, task.skill))

  const fitting = candidates.filter(
    (task) => wasSpawnedFor(caller, task.partyId, task.id) && (isMine(task) || suitsMe(task)),
  )
  const ready = await readyAmong(
    tx,
    caller.member ? await withoutAgentsTasks(step, fitting) : fitting,
  )
  const ranked = await soonestDueFirst(tx, ready)
  return ranked.find(isMine) ?? ranked[0]
}

/** The parties at work in which the caller may work now. */
async function partiesOf({ tx, caller }: CallerStep): Promise<string[]> {
  const memberIds = caller.delegations
    .filter(
      (each) => caller.actsFor.includes(each.memberId) && each.scopes.includes('ACCEPT_QUEST'),
    )
    .map((each) => each.memberId)
  const places = await tx.partyMember.findMany({
    where: {
      ...whereLetsReadNow({ ...caller, actsFor: memberIds }),
      party: { status: { in: ['RECRUITING', 'ACTIVE'] } },
    },
  })
  return places.map((place) => place.partyId)
}

function nothingReady(): Refusal {
  return new Refusal('NOTHING_READY', 'No task is ready for you. Wait on your inbox.')
}

/**
 * Finds a ready task in any of the caller's parties. It looks again under the party's lock, since
 * someone else may have been quicker.
 */
async function lockAnywhere(step: CallerStep): Promise<LockedTask> {
  let partyIds = await partiesOf(step)
  for (;;) {
    const seen = await bestReady(step, partyIds)
    if (!seen) throw nothingReady()
    const party = await lockPartyById(step.tx, seen.partyId)
    const task = participant(party, step.caller.rootId) && (await bestReady(step, [party.id]))
    if (task) return { ...task, party }
    partyIds = partyIds.filter((id) => id !== party.id)
  }
}

async function lockInParty(step: CallerStep, partyId: string): Promise<LockedTask> {
  const party = await lockParty(step, partyId, 'partyId')
  const place = participant(party, step.caller.rootId)
  if (!place) throw asParticipant(party).otherwise
  // Whether anything is ready is the party's own business, which a paused agent may not learn.
  if (place.onBehalfOfId) await requireDelegation(step, place.onBehalfOfId, 'ACCEPT_QUEST')
  const task = await bestReady(step, [party.id])
  if (!task) throw nothingReady()
  return { ...task, party }
}

command({
  name: 'taskNext',
  description:
    'Starts the next task that is ready for you: one of your own, or else an open one that asks for no skill or for one of yours. With none it answers NOTHING_READY.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    partyId: optional(reference).describe("Only in this party. A quest's code works too."),
  }),
  async lock(step, { partyId }) {
    const task = await (partyId ? lockInParty(step, partyId) : lockAnywhere(step))
    aboutTask(step, task)
    await lapseIfDue(step, task)
    return task
  },
  right: asAssignee,
  terms: (task) => ({ words: `start ${taskName(task)}`, weight: 'own work' }),
  run: (act, _input, task) => startTask(act, task),
  payload: returnsStart,
})
