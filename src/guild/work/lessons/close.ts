import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { HeldRight } from '../../kernel/rights.js'
import { indexTerms } from '../../kernel/search-terms.js'
import { leadOf } from '../parties/parties.js'
import { changeTask, type LockedTask, taskName } from '../tasks/changes.js'
import { assigneeOf, creatorOf, distillerOf } from '../tasks/responsible.js'
import { loadTask } from '../tasks/task-store.js'
import { lockTask, taskReference } from '../tasks/tasks.js'
import { wakeForTask } from '../tasks/wake-ups.js'
import { topicOf } from './likeness.js'

function asDistiller(task: LockedTask): HeldRight {
  const message = `Only the distiller of ${task.code} (without one, its assignee), or the leader, can close it. Leave it to them.`
  return {
    holdings: [distillerOf(task) ?? assigneeOf(task) ?? creatorOf(task), leadOf(task.party)],
    otherwise: new Refusal('FORBIDDEN', message),
  }
}

const answers = z
  .object({
    id: taskReference,
    pattern: optional(prose(LIMITS.note)).describe('Is there a pattern that could be used again?'),
    pitfall: optional(prose(LIMITS.note)).describe('Was there a pitfall?'),
    worthKeeping: z
      .boolean('is required')
      .describe('Is it worth keeping? Only then is it found by search and by later tasks.'),
  })
  .refine(({ pattern, pitfall, worthKeeping }) => !worthKeeping || pattern || pitfall, {
    path: ['worthKeeping'],
    error: 'is true, but there is neither a pattern nor a pitfall to keep',
  })

export function requireClosable(task: LockedTask): void {
  if (task.status !== 'COMPLETED' || task.closedAt) {
    const state = task.closedAt
      ? 'already closed. Go on to other work'
      : `${task.status}, and only a completed task is closed. Leave it unless it is completed`
    throw new Refusal('INVALID_TRANSITION', `${task.code} is ${state}.`)
  }
}

export const taskClose = command({
  name: 'taskClose',
  description: 'Closes a completed task by answering three questions about it.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: answers,
  load: loadTask,
  subject: lockTask,
  right: asDistiller,
  terms: (task) => ({ words: `close ${taskName(task)} with its lessons`, weight: 'own work' }),
  decide(act, { pattern, pitfall, worthKeeping }, task) {
    const { copy, now, caller } = act
    requireClosable(task)
    const { title, skill } = task
    const lesson = copy.insert('Lesson', {
      taskId: task.id,
      authorId: caller.id,
      title,
      pattern,
      pitfall,
      worthKeeping,
      guildWide: task.guildWideLessons && worthKeeping,
      searchTerms: indexTerms([title, skill, pattern, pitfall]),
      topicTerms: topicOf(task),
      createdAt: now,
    })
    const summary = `${at(caller)} closed ${taskName(task)}, with ${worthKeeping ? 'a lesson' : 'nothing'} to keep.`
    changeTask(act, task, { kind: 'TASK_CLOSED', summary }, { closedAt: now })
    // Without a distiller, the creator was woken by the completion.
    if (task.distillerId) {
      const news = `${summary} Its deliverables and its lesson can be read.`
      wakeForTask(act, task, { kind: 'TASK_COMPLETED', summary: news, to: [creatorOf(task)] })
    }
    return { task: task.id, lesson: lesson.id }
  },
  payload: {
    task: returns.entity('Task', 'The task.'),
    lesson: returns.entity('Lesson', 'The answers.'),
  },
})
