import { z } from 'zod'
import { command } from '../core/command.js'
import { LIMITS, optional, prose, reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { asLeader } from '../parties/parties.js'
import { moveTask, taskName } from './move.js'
import { lockTask, taskIdArg } from './tasks.js'

const taskCancel = command({
  name: 'taskCancel',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference, reason: optional(prose(LIMITS.note)) }),
  lock: lockTask,
  right: (task) => asLeader(task.party),
  terms: (task) => ({ words: `cancel ${taskName(task)}`, revision: task.attempt }),
  async run(act, { reason }, task) {
    const summary = `${at(act.caller)} cancelled ${taskName(task)}.`
    await moveTask(act, task, 'cancel', { note: reason, summary })
    return { task: task.id }
  },
})

mutation(taskCancel, {
  description: 'As the leader, calls an unfinished task off.',
  args: (arg) => ({ ...taskIdArg(arg), reason: arg.string({ description: 'Why.' }) }),
  payload: { task: returns.entity('Task', 'The task.') },
})
