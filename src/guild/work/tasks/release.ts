import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, optional, prose, reference } from '../../kernel/input.js'
import { taskName } from './changes.js'
import { moveTask } from './move.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskAttemptArgs } from './tasks.js'

const taskRelease = command({
  name: 'taskRelease',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ id: reference, attempt, reason: optional(prose(LIMITS.note)) }),
  lock: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `put ${taskName(task)} back on the board`, weight: 'own work' }),
  async run(act, input, task) {
    requireAttempt(task, input.attempt)
    const summary = `${at(act.caller)} put ${taskName(task)} back on the board.`
    await moveTask(act, task, 'release', { note: input.reason, summary })
    return { task: task.id }
  },
})

mutation(taskRelease, {
  description: 'Puts your task back on the board, for anyone in the party.',
  args: (arg) => ({ ...taskAttemptArgs(arg), reason: arg.string({ description: 'Why.' }) }),
  payload: { task: returns.entity('Task', 'The task.') },
})
