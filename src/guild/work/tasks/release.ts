import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { taskName } from './changes.js'
import { moveTask } from './move.js'
import { loadTask } from './task-store.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskReference } from './tasks.js'

export const taskRelease = command({
  name: 'taskRelease',
  description: 'Puts your task back on the board, for anyone in the party.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    attempt,
    reason: optional(prose(LIMITS.note)).describe('Why.'),
  }),
  load: loadTask,
  subject: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `put ${taskName(task)} back on the board`, weight: 'own work' }),
  decide(act, input, task) {
    requireAttempt(task, input.attempt)
    const summary = `${at(act.caller)} put ${taskName(task)} back on the board.`
    moveTask(act, task, 'release', { note: input.reason, summary })
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
