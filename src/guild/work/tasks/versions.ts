import type { Task, TaskVersion } from '../../../platform/database/models.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link } from '../../kernel/graphql/entities.js'
import { REVISION_FIELD } from '../../kernel/revisions.js'
import type { Act } from '../../kernel/step.js'
import { pageOfTask } from './nested.js'

type Text = Partial<Pick<Task, 'title' | 'description'>>

export function hasOtherText(task: Task, text: Text): boolean {
  const { title = task.title, description = task.description } = text
  return title !== task.title || description !== task.description
}

/** Stores the task's present text as an earlier version. Call it before the text is changed. */
export function keepVersion({ copy, now, caller }: Act, task: Task): void {
  const { id: taskId, revision, title, description } = task
  const replaced = { replacedById: caller.rootId, replacedAt: now }
  copy.insert('TaskVersion', { taskId, revision, title, description, ...replaced })
}

const TaskVersionConnection = connectionOf('TaskVersion')

builder.objectType('TaskVersion', {
  description: "A task's text, as it stood until an edit replaced it.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    revision: t.exposeInt('revision', { description: 'The last revision at which it stood.' }),
    title: t.exposeString('title', { description: 'One line.' }),
    description: t.exposeString('description', {
      nullable: true,
      description: 'What was to be done.',
    }),
    replacedBy: link(t, 'Actor', (version) => version.replacedById, 'Who edited it.'),
    replacedAt: t.expose('replacedAt', { type: 'DateTime', description: 'When.' }),
  }),
})

builder.objectFields('Task', (t) => ({
  revision: t.exposeInt('revision', REVISION_FIELD),
  earlierVersions: t.field({
    type: TaskVersionConnection,
    description: 'What it said before each edit of its title or description.',
    args: pageArgs(t.arg),
    resolve: (task, args, context) =>
      pageOfTask<TaskVersion>(context, task, { relation: 'versions', args }),
  }),
}))
