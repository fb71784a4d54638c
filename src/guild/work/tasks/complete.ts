import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import {
  LIMITS,
  line,
  list,
  omittable,
  optional,
  prose,
  reference,
  verbatim,
  webUrl,
} from '../../kernel/input.js'
import { recordReview } from '../reviews/verdicts.js'
import { taskName } from './changes.js'
import { moveTask } from './move.js'
import { asAssignee, attempt, lockTask, requireAttempt, taskAttemptArgs } from './tasks.js'

const MOST_DELIVERABLES = 20

const deliverable = z
  .object({
    name: line(LIMITS.title),
    content: optional(verbatim(LIMITS.deliverable)),
    url: optional(webUrl),
  })
  .refine(({ content, url }) => content || url, {
    path: ['content'],
    error: 'or url is needed: a deliverable is a text or a link',
  })

const taskComplete = command({
  name: 'taskComplete',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({
    id: reference,
    attempt,
    deliverables: omittable(list(deliverable, MOST_DELIVERABLES)),
    note: optional(prose(LIMITS.note)),
  }),
  lock: lockTask,
  right: asAssignee,
  terms: (task) => ({ words: `complete ${taskName(task)}`, weight: 'own work' }),
  async run(act, input, task) {
    const { tx, now, caller } = act
    requireAttempt(task, input.attempt)
    const verb = task.reviewerId ? 'asked for a review of' : 'completed'
    await moveTask(act, task, task.reviewerId ? 'submit' : 'complete', {
      progress: 100,
      note: input.note,
      summary: `${at(caller)} ${verb} ${taskName(task)}.`,
    })
    const { id: taskId, partyId, partyEpoch } = task
    const origin = { taskId, partyId, partyEpoch, attempt: task.attempt, contributorId: caller.id }
    await tx.deliverable.createMany({
      data: (input.deliverables ?? []).map((each) => ({ ...each, ...origin, createdAt: now })),
    })
    if (task.planStatus && !task.reviewerId) {
      const result = { task, subject: 'RESULT', revision: task.attempt } as const
      await recordReview(act, result, { verdict: 'SKIPPED' })
    }
    return { task: task.id }
  },
})

const DeliverableInput = builder.inputType('DeliverableInput', {
  description: 'A result: a text, a link, or both.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'What it is.' }),
    content: t.string({ description: 'The text itself. It is kept exactly as sent.' }),
    url: t.string({ description: 'An http or https address. The guild never fetches it.' }),
  }),
})

mutation(taskComplete, {
  description: 'Finishes your task. One with a reviewer goes IN_REVIEW.',
  args: (arg) => ({
    ...taskAttemptArgs(arg),
    deliverables: arg({
      type: [DeliverableInput],
      description: `Its results, ${MOST_DELIVERABLES} at most.`,
    }),
    note: arg.string({ description: 'A last word on it.' }),
  }),
  payload: { task: returns.entity('Task', 'The task.') },
})
