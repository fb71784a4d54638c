import { z } from 'zod'
import { listInWords } from '../../platform/text.js'
import { command, type Step } from '../core/command.js'
import { reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { renewLease } from './lease.js'
import { type LockedTask, moveTask, nextStatus, taskName } from './move.js'
import { asAssignee, lockTask, refuseOwnReview, taskIdArg } from './tasks.js'
import { ENDED } from './transitions.js'

async function refuseEarlyStart({ tx }: Step, task: LockedTask): Promise<void> {
  const blockers = await tx.task.findMany({
    where: { dependents: { some: { taskId: task.id } }, status: { notIn: ENDED } },
    select: { code: true },
  })
  if (blockers.length === 0) return
  const codes = listInWords(blockers.map((blocker) => blocker.code))
  throw new Refusal('INVALID_TRANSITION', `${task.code} cannot start before the end of ${codes}.`)
}

const taskStart = command({
  name: 'taskStart',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ id: reference }),
  lock: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `start ${taskName(task)}`, weight: 'own work' }),
  async run(act, _input, task) {
    const { actorId, onBehalfOfId } = act.acting.holding
    nextStatus(task, 'start')
    refuseOwnReview(actorId, task.reviewerId)
    await refuseEarlyStart(act, task)
    await moveTask(act, task, 'start', {
      assigneeId: actorId,
      onBehalfOfId,
      attempt: { increment: 1 },
      leaseExpiresAt: await renewLease(act, task),
      summary: `${at(act.caller)} started ${taskName(task)}.`,
    })
    return { task: task.id, attempt: task.attempt }
  },
})

mutation(taskStart, {
  description: "Starts your own task, or claims an open one. An agent's start takes a lease.",
  args: taskIdArg,
  payload: {
    task: returns.entity('Task', 'The task.'),
    attempt: returns.int('Pass it with each later write to this task.'),
  },
})
