import { z } from 'zod'
import type { GuildClient } from '../../../client/client.js'
import { mutations, queries } from '../../../client/generated/operations.js'
import type { TaskFields } from '../../../client/generated/types.js'
import { found } from '../errors.js'
import { type Frame, listOf, maybe, number, oneOf, record, text, topFirst } from '../fields.js'
import { requiredId } from './handler.js'

// The classic protocol sets a task's status directly, but the guild has a mutation for each
// transition.

const PERCENT = 'must be from 0 to 100'

const statusUpdate = record({
  taskId: maybe(text),
  status: maybe(oneOf('ASSIGNED', 'IN_PROGRESS', 'COMPLETED', 'BLOCKED')),
  // The range is checked here too, because the task would already be started when the guild refused
  // the progress.
  progress: maybe(number.pipe(z.number().min(0, PERCENT).max(100, PERCENT)).transform(Math.round)),
  notes: maybe(text),
  deliverables: maybe(listOf(record({ name: text, content: maybe(text), url: maybe(text) }))),
}).refine(({ status, deliverables }) => !deliverables?.length || status === 'COMPLETED', {
  path: ['deliverables'],
  error: 'go with the status "completed"',
})

type Update = z.output<typeof statusUpdate>

async function taskAfter(move: Promise<{ task?: TaskFields | null }>): Promise<TaskFields> {
  return found((await move).task, 'task')
}

async function report(
  guild: GuildClient,
  task: TaskFields,
  { progress, notes }: Update,
): Promise<TaskFields> {
  if (progress === undefined && notes === undefined) return task
  return taskAfter(
    guild.mutate(mutations.taskReportProgress, { id: task.id, progress, note: notes }),
  )
}

async function started(guild: GuildClient, task: TaskFields): Promise<TaskFields> {
  if (task.status === 'IN_PROGRESS') return task
  return taskAfter(guild.mutate(mutations.taskStart, { id: task.id }))
}

async function move(guild: GuildClient, task: TaskFields, update: Update): Promise<TaskFields> {
  const { id } = task
  const { status, progress, notes, deliverables } = update
  switch (status) {
    case undefined:
      return report(guild, task, update)
    case 'IN_PROGRESS':
      return report(guild, await started(guild, task), update)
    case 'COMPLETED':
      await started(guild, task)
      return taskAfter(guild.mutate(mutations.taskComplete, { id, note: notes, deliverables }))
    case 'BLOCKED':
      if (task.status === 'IN_PROGRESS') await report(guild, task, { progress })
      return taskAfter(
        guild.mutate(mutations.taskBlock, { id, reason: notes ?? 'No reason was given.' }),
      )
    case 'ASSIGNED': {
      if (task.status === 'ASSIGNED') return task
      const assigneeId = requiredId(task.assignee?.id, 'An assignee', 'AGENT_NOT_FOUND')
      return taskAfter(guild.mutate(mutations.taskAssign, { id, assigneeId }))
    }
  }
}

export async function updateTaskStatus(frame: Frame, guild: GuildClient): Promise<Frame> {
  const update = topFirst(statusUpdate, frame)
  const id = requiredId(update.taskId, 'taskId', 'TASK_NOT_FOUND')
  const task = await move(guild, found(await guild.query(queries.task, { id }), 'task'), update)
  const { status, progress } = task
  return { type: 'task_updated', taskId: task.id, status: status.toLowerCase(), progress }
}
