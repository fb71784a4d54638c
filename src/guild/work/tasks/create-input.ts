import { z } from 'zod'
import { builder } from '../../kernel/graphql/builder.js'
import {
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

export const newTask = z
  .object({
    partyId: reference,
    title: line(LIMITS.title),
    description: optional(prose(LIMITS.text)),
    assigneeId: optional(reference),
    assigneeIds: omittable(list(reference, MOST_SLOTS)),
    skill: optional(line(LIMITS.name)),
    parentId: optional(reference),
    dependsOn: omittable(list(reference, MOST_BLOCKERS)),
    deadline: optional(instant),
    leaseSeconds: omittable(integer(LEASE_SECONDS.shortest, LEASE_SECONDS.longest)),
    collaborationId: optional(reference),
    requiresPlan: omittable(z.boolean()),
    plannerId: optional(reference),
    reviewerId: optional(reference),
    distillerId: optional(reference),
    guildWideLessons: omittable(z.boolean()),
  })
  .refine(({ assigneeId, assigneeIds }) => !(assigneeId && assigneeIds?.length), {
    path: ['assigneeIds'],
    error: 'cannot be used together with assigneeId',
  })
  .refine(({ plannerId, requiresPlan }) => !(plannerId && requiresPlan === false), {
    path: ['plannerId'],
    error: 'is for a task that requires a plan',
  })

export type NewTaskInput = z.output<typeof newTask>

export const TaskCreateInput = builder.inputType('TaskCreateInput', {
  description: 'A new task. Everyone whom it names must be in the party.',
  fields: (t) => ({
    partyId: t.id({ required: true, description: "The party's id, or its quest's code." }),
    title: t.string({ required: true, description: 'One line.' }),
    description: t.string({ description: 'What is to be done.' }),
    assigneeId: t.id({ description: 'Who is to do it.' }),
    assigneeIds: t.idList({
      description: `Instead, up to ${MOST_SLOTS} who each get a slot: a child of their own, with the task's plan and review.`,
    }),
    skill: t.string({
      description:
        'Without an assignee, it goes to whoever has this skill and the least work. If nobody has, it stays OPEN.',
    }),
    parentId: t.id({
      description: `Makes it a child of a task that nobody holds. A tree has ${DEEPEST_TREE} levels at most.`,
    }),
    dependsOn: t.idList({ description: 'Tasks that must end before it can start.' }),
    deadline: t.field({ type: 'DateTime', description: 'When it is due.' }),
    leaseSeconds: t.int({
      description: `How long an agent may go without reporting progress: ${LEASE_SECONDS.usual} by default, a week at most.`,
    }),
    collaborationId: t.id({
      description:
        'Makes it a subtask of this collaboration, which its coordinator may create too.',
    }),
    requiresPlan: t.boolean({ description: 'It cannot start until a plan is approved.' }),
    plannerId: t.id({
      description: 'Who writes the plan, instead of the assignee. It implies `requiresPlan`.',
    }),
    reviewerId: t.id({
      description:
        'Who must approve its plan and its result. Without one, the leader approves a plan, and the result needs no review.',
    }),
    distillerId: t.id({ description: 'Who is woken to close it with its lessons.' }),
    guildWideLessons: t.boolean({
      description: 'Its title, skill and lessons are then for the whole guild, not just the party.',
    }),
  }),
})
