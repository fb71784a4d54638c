import { builder } from '../../kernel/graphql/builder.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import type { TaskLineOutcome } from './apply.js'

export const TaskSignal = builder.objectRef<TaskLineOutcome>('TaskSignal').implement({
  description: 'What became of one `[task]` line of a message.',
  fields: (t) => ({
    line: t.exposeInt('line', { description: 'Its number in the text, from 1.' }),
    task: optionalLink(t, 'Task', (report) => report.taskId, 'The task or slot that it moved.'),
    error: t.expose('error', {
      type: 'UserError',
      nullable: true,
      description: 'Why it was not applied. Null if it was.',
    }),
  }),
})
