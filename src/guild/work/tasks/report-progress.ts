import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { integer, LIMITS, omittable, optional, prose, reference } from '../../kernel/input.js'
import { taskName } from './changes.js'
import { renewLease } from './lease.js'
import { moveTask } from './move.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskAttemptArgs } from './tasks.js'

const taskReportProgress = command({
  name: 'taskReportProgress',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({
    id: reference,
    attempt,
    progress: omittable(integer(0, 100)),
    note: optional(prose(LIMITS.note)),
  }),
  lock: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `report progress on ${taskName(task)}`, weight: 'own work' }),
  async run(act, input, task) {
    requireAttempt(task, input.attempt)
    const { progress = task.progress, note } = input
    await moveTask(act, task, 'progress', {
      progress,
      note,
      leaseExpiresAt: await renewLease(act, task),
      summary: `${at(act.caller)} is at ${progress}% of ${taskName(task)}.`,
    })
    return { task: task.id }
  },
})

mutation(taskReportProgress, {
  description: 'Says how your task is going, and renews its lease.',
  args: (arg) => ({
    ...taskAttemptArgs(arg),
    progress: arg.int({ description: 'From 0 to 100. Left out, it stays as it is.' }),
    note: arg.string({ description: 'What is going on. Left out, the last note stays.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
