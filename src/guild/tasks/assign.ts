import { z } from 'zod'
import { command } from '../core/command.js'
import { reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { asLeader } from '../parties/parties.js'
import { moveTask, nextStatus, taskName } from './move.js'
import { lockTask, refuseOwnReview, requireParticipant, taskIdArg } from './tasks.js'

const taskAssign = command({
  name: 'taskAssign',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference, assigneeId: reference }),
  lock: lockTask,
  right: (task) => asLeader(task.party),
  terms: (task, { assigneeId }) => ({
    words: `assign ${taskName(task)} to ${assigneeId}`,
    revision: `${task.attempt} ${task.assigneeId}`,
  }),
  async run(act, input, task) {
    nextStatus(task, 'assign')
    const assignee = await requireParticipant(act.tx, task.party, input.assigneeId, 'assigneeId')
    refuseOwnReview(assignee.actorId, task.reviewerId, 'assigneeId')
    await moveTask(act, task, 'assign', {
      assigneeId: assignee.actorId,
      onBehalfOfId: assignee.onBehalfOfId,
      progress: 0,
      summary: `${at(act.caller)} assigned ${taskName(task)} to ${assignee.name}.`,
    })
    return { task: task.id }
  },
})

mutation(taskAssign, {
  description: 'As the leader, gives an unfinished task to someone in the party.',
  args: (arg) => ({
    ...taskIdArg(arg),
    assigneeId: arg.id({ required: true, description: 'Their id or handle.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
