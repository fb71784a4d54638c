import { z } from 'zod'
import { actorNamed, actorSlice } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { asLeader } from '../parties/parties.js'
import { taskName } from './changes.js'
import { moveTask, nextStatus } from './move.js'
import { loadTask } from './task-store.js'
import { lockTask, refuseOwnReview, requireParticipant, taskReference } from './tasks.js'

export const taskAssign = command({
  name: 'taskAssign',
  description: 'As the leader, gives an unfinished task to someone in the party.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  guests: true,
  changesRights: false,
  input: z.object({ id: taskReference, assigneeId: reference.describe('Their id or handle.') }),
  load: (input) => [...loadTask(input), actorSlice(input.assigneeId)],
  subject: lockTask,
  right: (task) => asLeader(task.party),
  terms(task, input, act) {
    const assignee = actorNamed(act, input.assigneeId, 'assigneeId')
    return {
      words: `assign ${taskName(task)} to ${at(assignee)}`,
      revision: `${task.attempt} ${task.assigneeId}`,
      resolved: { assigneeId: assignee.id },
    }
  },
  decide(act, input, task) {
    nextStatus(task, 'assign')
    const assignee = requireParticipant(act, task.party, input.assigneeId, 'assigneeId')
    refuseOwnReview(assignee.actorId, task.reviewerId, 'assigneeId')
    moveTask(act, task, 'assign', {
      assigneeId: assignee.actorId,
      onBehalfOfId: assignee.onBehalfOfId,
      progress: 0,
      summary: `${at(act.caller)} assigned ${taskName(task)} to ${assignee.name}.`,
    })
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
