import type { Task, TaskChange } from '../../../platform/database/models.js'
import type { ActivityKind as Kind } from '../../kernel/event-kinds.js'
import { ActivityKind } from '../../kernel/graphql/activity-kind.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import { insideMyParties } from '../parties/access.js'
import { pageOfTask } from './nested.js'
import { TaskStatus } from './types.js'

const TaskConnection = connectionOf('Task')
const TaskChangeConnection = connectionOf('TaskChange')

builder.objectType('TaskChange', {
  description: "One line of a task's history, with the task as it was afterwards.",
  fields: (t) => ({
    kind: t.field({
      type: ActivityKind,
      description: 'What happened.',
      resolve: (change) => change.kind as Kind,
    }),
    summary: t.exposeString('summary', { description: 'The same in one line of English.' }),
    actor: optionalLink(t, 'Actor', (change) => change.actorId, 'Who did it. Null for the guild.'),
    note: t.exposeString('note', { nullable: true, description: 'The note or reason given.' }),
    status: t.expose('status', { type: TaskStatus, description: "The task's status." }),
    progress: t.exposeInt('progress', { description: 'Its progress.' }),
    attempt: t.exposeInt('attempt', { description: 'Its attempt.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When.' }),
  }),
})

builder.objectFields('Task', (t) => ({
  parent: optionalLink(t, 'Task', (task) => task.parentId, 'The task that it is a part of.'),
  isSlot: t.exposeBoolean('slot', {
    description: "Whether it is one actor's share of its parent.",
  }),
  children: t.field({
    type: TaskConnection,
    description:
      'Its slots, or the tasks that are parts of it. With any, its status and progress come from theirs.',
    args: pageArgs(t.arg),
    async resolve(task, args, context) {
      const where = await insideMyParties(context)
      return pageOfTask<Task>(context, task, { relation: 'children', args, where })
    },
  }),
  history: t.field({
    type: TaskChangeConnection,
    description: 'All that has happened to it, with the notes.',
    args: pageArgs(t.arg),
    resolve: (task, args, context) =>
      pageOfTask<TaskChange>(context, task, { relation: 'history', args }),
  }),
}))
