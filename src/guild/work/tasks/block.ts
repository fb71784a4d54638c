import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, prose } from '../../kernel/input.js'
import { taskName } from './changes.js'
import { moveTask } from './move.js'
import { loadTask } from './task-store.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskReference } from './tasks.js'

export const taskBlock = command({
  name: 'taskBlock',
  description: 'Says that you cannot go on with your task. `taskStart` takes it up again.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    attempt,
    reason: prose(LIMITS.note).describe('What stands in the way.'),
  }),
  load: loadTask,
  subject: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `mark ${taskName(task)} as blocked`, weight: 'own work' }),
  decide(act, input, task) {
    requireAttempt(task, input.attempt)
    const summary = `${at(act.caller)} is blocked on ${taskName(task)}.`
    moveTask(act, task, 'block', { note: input.reason, summary })
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
