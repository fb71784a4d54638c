import { z } from 'zod'
import type { Sql } from '../../platform/database/client.js'
import { nextCodeNumber } from '../../platform/database/sequences.js'
import { listInWords, quoted } from '../../platform/text.js'
import { asCoordinator, checkSubtask, requireCollaboration } from '../collaborations/subtasks.js'
import { command, type Terms } from '../core/command.js'
import {
  integer,
  LIMITS,
  line,
  list,
  omittable,
  optional,
  prose,
  reference,
} from '../core/input.js'
import { notFound, Refusal } from '../core/refusal.js'
import { builder } from '../graphql/builder.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at, requireActor } from '../identity/actors.js'
import { asLeader, type LockedParty, lockParty, partyName } from '../parties/parties.js'
import { aboutTask, LEASE_SECONDS } from './lease.js'
import { taskName } from './move.js'
import { findTask, refuseOwnReview, requireParticipant } from './tasks.js'
import { wakeAssignee } from './wake-ups.js'

const MOST_TASKS = 1000
export const MOST_BLOCKERS = 20

const newTask = z.object({
  partyId: reference,
  title: line(LIMITS.title),
  description: optional(prose(LIMITS.text)),
  assigneeId: optional(reference),
  reviewerId: optional(reference),
  dependsOn: omittable(list(reference, MOST_BLOCKERS)),
  collaborationId: optional(reference),
  leaseSeconds: omittable(integer(LEASE_SECONDS.shortest, LEASE_SECONDS.longest)),
})

async function checkBoardIsOpen(tx: Sql, party: LockedParty): Promise<void> {
  if (party.status !== 'RECRUITING' && party.status !== 'ACTIVE') {
    const message = `Tasks can be added only while a party is RECRUITING or ACTIVE, and this one is ${party.status}.`
    throw new Refusal('INVALID_TRANSITION', message)
  }
  if ((await tx.task.count({ where: { partyId: party.id } })) >= MOST_TASKS) {
    throw new Refusal('LIMIT_REACHED', `A party has at most ${MOST_TASKS} tasks.`)
  }
}

/** Blockers exist before the task that waits for them, so no cycle can form. */
async function blockerIds(tx: Sql, party: LockedParty, references: string[]): Promise<string[]> {
  const ids = new Set<string>()
  for (const [index, each] of references.entries()) {
    const blocker = await findTask(tx, each)
    if (blocker?.partyId !== party.id)
      throw notFound('task of this party', `input.dependsOn.${index}`)
    ids.add(blocker.id)
  }
  return [...ids]
}

async function termsOfNewTask(
  tx: Sql,
  party: LockedParty,
  input: z.output<typeof newTask>,
): Promise<Terms> {
  const { assigneeId, reviewerId } = input
  const assignee = assigneeId ? await requireActor(tx, assigneeId, 'input.assigneeId') : undefined
  const reviewer = reviewerId ? await requireActor(tx, reviewerId, 'input.reviewerId') : undefined
  const dependsOn = input.dependsOn && (await blockerIds(tx, party, input.dependsOn))

  const words = [`create the task ${quoted(input.title)} in ${partyName(party)}`]
  if (assignee) words.push(`for ${at(assignee)}`)
  if (reviewer) words.push(`to be reviewed by ${at(reviewer)}`)
  if (dependsOn?.length) {
    const blockers = await tx.task.findMany({ where: { id: { in: dependsOn } } })
    words.push(`after ${listInWords(blockers.map((blocker) => blocker.code).toSorted())}`)
  }
  const ids = { partyId: party.id, assigneeId: assignee?.id, reviewerId: reviewer?.id, dependsOn }
  return { words: words.join(', '), resolved: { input: { ...input, ...ids } } }
}

const taskCreate = command({
  name: 'taskCreate',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ input: newTask }),
  async lock(step, { input: { partyId, collaborationId: id } }) {
    const party = await lockParty(step, partyId, 'input.partyId')
    return { party, collaboration: id ? await requireCollaboration(step, party, id) : undefined }
  },
  right: ({ party, collaboration }) =>
    collaboration ? asCoordinator(party, collaboration) : asLeader(party),
  terms: ({ party }, { input }, { tx }) => termsOfNewTask(tx, party, input),
  async run(act, { input }, { party, collaboration }) {
    const { tx, now, caller, trail } = act
    await checkBoardIsOpen(tx, party)
    const assignee =
      input.assigneeId &&
      (await requireParticipant(tx, party, input.assigneeId, 'input.assigneeId'))
    const reviewer =
      input.reviewerId &&
      (await requireParticipant(tx, party, input.reviewerId, 'input.reviewerId'))
    if (assignee && reviewer)
      refuseOwnReview(assignee.actorId, reviewer.actorId, 'input.reviewerId')
    if (collaboration) checkSubtask(act, collaboration, assignee ? assignee.actorId : undefined)
    const blockers = await blockerIds(tx, party, input.dependsOn ?? [])

    const day = now.toISOString().slice(0, 10).replaceAll('-', '')
    const task = await tx.task.create({
      data: {
        code: `T-${day}-${await nextCodeNumber(tx, 'task_numbers')}`,
        partyId: party.id,
        partyEpoch: party.epoch,
        title: input.title,
        description: input.description,
        status: assignee ? 'ASSIGNED' : 'OPEN',
        creatorId: caller.rootId,
        collaborationId: collaboration?.id,
        ...(assignee && { assigneeId: assignee.actorId, onBehalfOfId: assignee.onBehalfOfId }),
        ...(reviewer && { reviewerId: reviewer.actorId }),
        leaseSeconds: input.leaseSeconds ?? LEASE_SECONDS.usual,
        createdAt: now,
        updatedAt: now,
        blockers: { createMany: { data: blockers.map((blockerId) => ({ blockerId })) } },
      },
    })

    aboutTask(act, { ...task, party })
    const summary = `${at(caller)} created ${taskName(task)}${assignee ? ` for ${assignee.name}` : ''}.`
    trail.emit({ kind: 'TASK_CREATED', summary, to: 'party', targetId: task.assigneeId })
    await wakeAssignee(act, { ...task, party }, summary)
    return { task: task.id }
  },
})

const TaskCreateInput = builder.inputType('TaskCreateInput', {
  description: 'A new task.',
  fields: (t) => ({
    partyId: t.id({ required: true, description: "The party's id, or its quest's code." }),
    title: t.string({ required: true, description: 'One line.' }),
    description: t.string({ description: 'What is to be done.' }),
    assigneeId: t.id({ description: 'Who in the party is to do it.' }),
    reviewerId: t.id({ description: 'Who in the party must approve the result.' }),
    dependsOn: t.idList({ description: 'Tasks that must end before it can start.' }),
    collaborationId: t.id({
      description:
        'Makes it a subtask of this collaboration, which its coordinator may create too.',
    }),
    leaseSeconds: t.int({
      description: `How long an agent may go without reporting progress: ${LEASE_SECONDS.usual} by default, a week at most.`,
    }),
  }),
})

mutation(taskCreate, {
  description:
    'As the leader, adds a task: ASSIGNED with an assignee, otherwise OPEN for the party.',
  args: (arg) => ({
    input: arg({ type: TaskCreateInput, required: true, description: 'The task.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
