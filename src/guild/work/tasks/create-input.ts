import { z } from 'zod'
import {
  inputObject,
  instant,
  integer,
  LIMITS,
  line,
  list,
  omittable,
  optional,
  prose,
  reference,
} from '../../kernel/input.js'
import { MOST_BLOCKERS } from './dependencies.js'
import { DEEPEST_TREE } from './insert.js'
import { LEASE_SECONDS } from './lease.js'

const MOST_SLOTS = 20

export const newTask = inputObject(
  'TaskCreateInput',
  'A new task. Everyone whom it names must be in the party.',
  {
    partyId: reference.describe("The party's id, or its quest's code."),
    title: line(LIMITS.title).describe('One line.'),
    description: optional(prose(LIMITS.text)).describe('What is to be done.'),
    assigneeId: optional(reference).describe('Who is to do it.'),
    assigneeIds: omittable(list(reference, MOST_SLOTS)).describe(
      `Instead, up to ${MOST_SLOTS} who each get a slot: a child of their own, with the task's plan and review.`,
    ),
    skill: optional(line(LIMITS.name)).describe(
      'Without an assignee, it goes to whoever has this skill and the least work. If nobody has, it stays OPEN.',
    ),
    parentId: optional(reference).describe(
      `Makes it a child of a task that nobody holds. A tree has ${DEEPEST_TREE} levels at most.`,
    ),
    dependsOn: omittable(list(reference, MOST_BLOCKERS)).describe(
      'Tasks that must end before it can start.',
    ),
    deadline: optional(instant).describe('When it is due.'),
    leaseSeconds: omittable(integer(LEASE_SECONDS.shortest, LEASE_SECONDS.longest)).describe(
      `How long an agent may go without reporting progress: ${LEASE_SECONDS.usual} by default, a week at most.`,
    ),
    collaborationId: optional(reference).describe(
      'Makes it a subtask of this collaboration, which its coordinator may create too.',
    ),
    requiresPlan: omittable(z.boolean()).describe('It cannot start until a plan is approved.'),
    plannerId: optional(reference).describe(
      'Who writes the plan, instead of the assignee. It implies `requiresPlan`.',
    ),
    reviewerId: optional(reference).describe(
      'Who must approve its plan and its result. Without one, the leader approves a plan, and the result needs no review.',
    ),
    distillerId: optional(reference).describe('Who is woken to close it with its lessons.'),
    guildWideLessons: omittable(z.boolean()).describe(
      'Its title, skill and lessons are then for the whole guild, not just the party.',
    ),
  },
)
  .refine(({ assigneeId, assigneeIds }) => !(assigneeId && assigneeIds?.length), {
    path: ['assigneeIds'],
    error: 'cannot be used together with assigneeId',
  })
  .refine(({ plannerId, requiresPlan }) => !(plannerId && requiresPlan === false), {
    path: ['plannerId'],
    error: 'is for a task that requires a plan',
  })

export type NewTaskInput = z.output<typeof newTask>
