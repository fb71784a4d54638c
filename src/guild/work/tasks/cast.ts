import type { Sql } from '../../../platform/database/client.js'
import type { Task } from '../../../platform/database/models.js'
import { listInWords, quoted } from '../../../platform/text.js'
import type { Terms } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { notFound } from '../../kernel/refusal.js'
import { partyName } from '../parties/parties.js'
import type { NewTaskInput } from './create-input.js'
import { blockerIds } from './dependencies.js'
import { findTask, type NamedParticipant, refuseOwnReview, requireParticipant } from './tasks.js'

/** The actors and the tasks that a new task names. */
export interface TaskCast {
  assignee?: NamedParticipant
  slotHolders: NamedParticipant[]
  planner?: NamedParticipant
  reviewer?: NamedParticipant
  distiller?: NamedParticipant
  parent?: Task
  blockerIds: string[]
}

async function requireParent(tx: Sql, party: LockedParty, reference: string): Promise<Task> {
  const found = await findTask(tx, reference)
  if (found?.partyId !== party.id) throw notFound('task of this party', 'input.parentId')
  return tx.task.findUniqueOrThrow({ where: { id: found.id } })
}

export async function readCast(
  tx: Sql,
  party: LockedParty,
  input: NewTaskInput,
): Promise<TaskCast> {
  type Role = 'assigneeId' | 'plannerId' | 'reviewerId' | 'distillerId'
  const named = async (role: Role): Promise<NamedParticipant | undefined> =>
    input[role] ? requireParticipant(tx, party, input[role], `input.${role}`) : undefined

  const slotHolders = new Map<string, NamedParticipant>()
  for (const [index, each] of (input.assigneeIds ?? []).entries()) {
    const holder = await requireParticipant(tx, party, each, `input.assigneeIds.${index}`)
    slotHolders.set(holder.actorId, holder)
  }
  const cast: TaskCast = {
    assignee: await named('assigneeId'),
    slotHolders: [...slotHolders.values()],
    planner: await named('plannerId'),
    reviewer: await named('reviewerId'),
    distiller: await named('distillerId'),
    parent: input.parentId ? await requireParent(tx, party, input.parentId) : undefined,
    blockerIds: await blockerIds(tx, party.id, input.dependsOn ?? []),
  }
  for (const author of [cast.assignee, cast.planner, ...cast.slotHolders]) {
    if (author) refuseOwnReview(author.actorId, cast.reviewer?.actorId ?? null, 'input.reviewerId')
  }
  return cast
}

export async function termsOfNewTask(
  tx: Sql,
  party: LockedParty,
  input: NewTaskInput,
): Promise<Terms> {
  const cast = await readCast(tx, party, input)
  const { assignee, slotHolders, planner, reviewer, distiller, parent } = cast
  const blockers = await tx.task.findMany({ where: { id: { in: cast.blockerIds } } })
  const holders = listInWords((assignee ? [assignee] : slotHolders).map((each) => each.name))
  const words = [
    `create the task ${quoted(input.title)} in ${partyName(party)}`,
    parent && `under ${parent.code}`,
    holders ? `for ${holders}` : input.skill && `for someone with the skill ${quoted(input.skill)}`,
    planner ? `to be planned by ${planner.name}` : input.requiresPlan && 'with a plan',
    reviewer && `to be reviewed by ${reviewer.name}`,
    distiller && `to be closed by ${distiller.name}`,
    blockers.length > 0 && `after ${listInWords(blockers.map(({ code }) => code).toSorted())}`,
    input.deadline && `due ${input.deadline.toISOString()}`,
    input.guildWideLessons && 'sharing its lessons with the whole guild',
  ]
  const resolved: NewTaskInput = {
    ...input,
    partyId: party.id,
    assigneeId: assignee?.actorId,
    assigneeIds: input.assigneeIds && slotHolders.map((each) => each.actorId),
    plannerId: planner?.actorId,
    reviewerId: reviewer?.actorId,
    distillerId: distiller?.actorId,
    parentId: parent?.id,
    dependsOn: input.dependsOn && cast.blockerIds,
  }
  return { words: words.filter(Boolean).join(', '), resolved: { input: resolved } }
}
