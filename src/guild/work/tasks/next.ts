import { z } from 'zod'
import type { Task } from '../../../platform/database/models.js'
import { requireDelegation } from '../../authority/delegations/authorize.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { letsRead } from '../../authority/membership.js'
import { wasSpawnedFor } from '../../authority/workers/bounds.js'
import { command } from '../../kernel/command.js'
import { byId } from '../../kernel/graphql/context.js'
import { optional, reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { CallerStep } from '../../kernel/step.js'
import {
  asParticipant,
  lockParty,
  lockPartyById,
  namedParty,
  participant,
} from '../parties/parties.js'
import { DELEGATIONS } from '../parties/party-people.js'
import { type LockedTask, taskName } from './changes.js'
import { soonestDueFirst } from './deadlines.js'
import { aboutTask, isDueToLapse, lapseIfDue } from './lease.js'
import { isUnhindered, waitsForBlocker } from './readiness.js'
import { hasSkill } from './routing.js'
import { returnsStart, startTask } from './start.js'
import { UNFINISHED_TASKS } from './task-slices.js'
import { isUnfinished, unfinishedTasks } from './task-store.js'
import { asAssignee } from './tasks.js'
import { placesAtWork, tasksWithinReach } from './workload-store.js'

/**
 * Leaves out the tasks that a member's agent still holds. Once its delegation ends, they become the
 * member's own.
 */
function withoutAgentsTasks<Row extends Task>(step: CallerStep, tasks: Row[]): Row[] {
  const assigned = tasks.flatMap(({ id, status, assigneeId, onBehalfOfId }) =>
    status === 'ASSIGNED' && assigneeId ? { id, actorId: assigneeId, onBehalfOfId } : [],
  )
  const held = holdingsNow(step, assigned)
  const ofOthers = byId(held.filter(({ actorId }) => actorId !== step.caller.rootId))
  return tasks.filter((task) => !ofOthers.has(task.id))
}

function isFreeFor(step: CallerStep, task: Task): boolean {
  const { caller } = step
  if (task.status === 'ASSIGNED')
    return [task.assigneeId, task.onBehalfOfId].includes(caller.rootId)
  if (task.status !== 'IN_PROGRESS') return task.status === 'OPEN'
  return isDueToLapse(step, task)
}

/**
 * Picks the caller's own tasks before open ones. Within each group it picks the soonest due, and
 * then the oldest. `board` comes oldest first.
 */
function bestReady<Row extends Task>(
  step: CallerStep,
  board: Row[],
  waits: (id: string) => boolean,
): Row | undefined {
  const { caller } = step
  const myId = caller.rootId
  const me = caller.worker ? actorById(step, myId) : caller
  const isMine = (task: Task): boolean => task.status === 'ASSIGNED'
  const suitsMe = (task: Task): boolean =>
    task.reviewerId !== myId && (!task.skill || hasSkill(me, task.skill))

  const fitting = board
    .filter((task) => isFreeFor(step, task) && wasSpawnedFor(caller, task.partyId, task.id))
    .filter((task) => isMine(task) || suitsMe(task))
  const allowed = caller.member ? withoutAgentsTasks(step, fitting) : fitting
  const ready = allowed.filter((task) => isUnhindered(task, waits))
  const ranked = soonestDueFirst(ready, board)
  return ranked.find(isMine) ?? ranked[0]
}

function bestInParty(step: CallerStep, party: LockedParty): LockedTask | undefined {
  return bestReady(step, unfinishedTasks(step, party), (id) => waitsForBlocker(step, id))
}

function bestWithoutLock(step: CallerStep, partyIds: string[]): Task | undefined {
  if (partyIds.length === 0) return undefined
  const records = step.copy.read(tasksWithinReach(step.caller.rootId, partyIds))
  const board = records.map(({ task }) => task).toSorted((a, b) => (a.id < b.id ? -1 : 1))
  const waiting = records.filter(({ blockers }) => blockers.some(isUnfinished))
  const waitingIds = new Set(waiting.map(({ task }) => task.id))
  return bestReady(step, board, (id) => waitingIds.has(id))
}

/** The parties at work in which the caller may work now. */
function partiesOf({ copy, caller }: CallerStep): string[] {
  const memberIds = caller.delegations
    .filter(
      (each) => caller.actsFor.includes(each.memberId) && each.scopes.includes('ACCEPT_QUEST'),
    )
    .map((each) => each.memberId)
  const places = copy
    .read(placesAtWork(caller.rootId))
    .filter((place) => letsRead({ ...caller, actsFor: memberIds }, place))
  return places.map((place) => place.partyId)
}

const PARTS = [UNFINISHED_TASKS, DELEGATIONS]

function nothingReady(): Refusal {
  return new Refusal('NOTHING_READY', 'No task is ready for you. Wait on your inbox.')
}

/**
 * Finds a ready task in any of the caller's parties. It looks again under the party's lock, since
 * someone else may have been quicker.
 */
function lockAnywhere(step: CallerStep): LockedTask {
  let partyIds = partiesOf(step)
  for (;;) {
    const seen = bestWithoutLock(step, partyIds)
    if (!seen) throw nothingReady()
    const party = lockPartyById(step, seen.partyId, ...PARTS)
    const task = participant(party, step.caller.rootId) && bestInParty(step, party)
    if (task) return task
    partyIds = partyIds.filter((id) => id !== party.id)
  }
}

function lockInParty(step: CallerStep, partyId: string): LockedTask {
  const party = lockParty(step, partyId, 'partyId', ...PARTS)
  const place = participant(party, step.caller.rootId)
  if (!place) throw asParticipant(party).otherwise
  // Whether anything is ready is the party's own business, which a paused agent may not learn.
  if (place.onBehalfOfId) requireDelegation(step, place.onBehalfOfId, 'ACCEPT_QUEST')
  const task = bestInParty(step, party)
  if (!task) throw nothingReady()
  return task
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
  load: ({ partyId }, { rootId }) => [
    partyId ? namedParty(partyId, ...PARTS) : placesAtWork(rootId),
  ],
  subject(step, { partyId }) {
    const task = partyId ? lockInParty(step, partyId) : lockAnywhere(step)
    aboutTask(step, task)
    lapseIfDue(step, task)
    return task
  },
  right: asAssignee,
  terms: (task) => ({ words: `start ${taskName(task)}`, weight: 'own work' }),
  decide: (act, _input, task) => startTask(act, task),
  payload: returnsStart,
})
