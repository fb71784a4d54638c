import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, prose, reference } from '../../kernel/input.js'
import { taskName } from './changes.js'
import { moveTask } from './move.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskAttemptArgs } from './tasks.js'

const taskBlock = command({
  name: 'taskBlock',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ id: reference, attempt, reason: prose(LIMITS.note) }),
  lock: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `mark ${taskName(task)} as blocked`, weight: 'own work' }),
  async run(act, input, task) {
    requireAttempt(task, input.attempt)
    const summary = `${at(act.caller)} is blocked on ${taskName(task)}.`
    await moveTask(act, task, 'block', { note: input.reason, summary })
    return { task: task.id }
  },
})

mutation(taskBlock, {
  description: 'Says that you cannot go on with your task. `taskStart` takes it up again.',
  args: (arg) => ({
    ...taskAttemptArgs(arg),
    reason: arg.string({ required: true, description: 'What stands in the way.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
