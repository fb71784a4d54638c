import type { Sql } from '../../../platform/database/client.js'
import { actorNamed } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { isWithinReach } from '../../authority/membership.js'
import { type Caller } from '../../kernel/caller.js'
import { integer, omittable, reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { idOrCode } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { HeldRight, Holding } from '../../kernel/rights.js'
import type { CallerStep, Step } from '../../kernel/step.js'
import { asParticipant, participant, partyName } from '../parties/parties.js'
import type { LockedTask } from './changes.js'
import { aboutTask, lapseIfDue } from './lease.js'
import { lockTaskIfFound } from './task-store.js'

export function findTask(
  sql: Sql,
  reference: string,
): Promise<{ id: string; partyId: string } | null> {
  return sql.task.findUnique({ where: idOrCode(reference), select: { id: true, partyId: true } })
}

export function isInPartyOf({ party }: LockedTask, caller: Caller): boolean {
  return isWithinReach(caller, party.id) && participant(party, caller.rootId) !== undefined
}

/** To someone outside the party, a task looks just like one that does not exist. */
export function lockTask(step: CallerStep, { id }: { id: string }): LockedTask {
  const task = lockTaskIfFound(step, id)
  if (!task || !isInPartyOf(task, step.caller)) throw notFound('task', 'id')
  aboutTask(step, task)
  lapseIfDue(step, task)
  return task
}

function assignmentOf(task: LockedTask): Holding[] {
  return task.assigneeId ? [{ actorId: task.assigneeId, onBehalfOfId: task.onBehalfOfId }] : []
}

/**
 * Any participant passes this check for a task that has no assignee. The task's state then decides
 * what is possible.
 */
export function asAssignee(task: LockedTask): HeldRight {
  if (!task.assigneeId) return asParticipant(task.party)
  const message = `Someone else has ${task.code}. Drop this work, unless the leader reassigns it to you.`
  return { holdings: assignmentOf(task), otherwise: new Refusal('TASK_TAKEN', message) }
}

export const attempt = omittable(integer(1, 1_000_000_000)).describe(
  'From `taskStart`. With it, a late write from an earlier attempt is refused.',
)

export function requireAttempt(task: LockedTask, given: number | undefined): void {
  if (given === undefined || given === task.attempt) return
  const message = `attempt is ${given}, but ${task.code} is on attempt ${task.attempt}. Drop this work.`
  throw new Refusal('STALE', message, 'attempt')
}

export type NamedParticipant = Holding & { name: string }

export function requireParticipant(
  step: Step,
  party: LockedParty,
  reference: string,
  field: string,
): NamedParticipant {
  const actor = actorNamed(step, reference, field)
  const holding = participant(party, actor.id)
  if (holding) return { ...holding, name: at(actor) }
  throw new Refusal(
    'INVALID_INPUT',
    `${field}: ${at(actor)} is not in ${partyName(party)}. Choose someone who is.`,
    field,
  )
}

export function refuseOwnReview(
  assigneeId: string,
  reviewerId: string | null,
  field?: string,
): void {
  if (assigneeId !== reviewerId) return
  throw new Refusal(
    'FORBIDDEN',
    'Nobody can both do a task and review it. Leave one of the two to someone else.',
    field,
  )
}

export const taskReference = reference.describe("The task's id or code.")
