import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { type Caller } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { asLeader } from '../parties/parties.js'
import { loadTaskToEnd } from '../tasks/task-store.js'
import { taskReference } from '../tasks/tasks.js'
import { lockSubmission, requireWaiting, type Submission, submissionName } from './pending.js'
import { letPass } from './verdicts.js'

export function requireSkippable(submission: Submission, caller: Caller): void {
  requireWaiting(submission, 'approve')
  if (caller.agent && caller.rootId === submission.authorId) {
    throw new Refusal(
      'FORBIDDEN',
      'An agent cannot skip the review of its own work. Wait for the verdict, or ask your member to skip it.',
    )
  }
}

export const reviewSkip = command({
  name: 'reviewSkip',
  description:
    'As the leader, lets the plan or the result that waits for its reviewer pass. It is recorded as SKIPPED, never as approved.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    id: taskReference,
    reason: prose(LIMITS.note).describe('Why it cannot wait.'),
  }),
  load: loadTaskToEnd,
  subject: lockSubmission(),
  right: ({ task }) => asLeader(task.party),
  terms: (submission) => ({
    words: `let ${submissionName(submission)} pass without its review`,
    revision: `${submission.subject} ${submission.revision}`,
  }),
  decide(act, { reason }, submission) {
    const { caller } = act
    requireSkippable(submission, caller)
    letPass(act, submission, {
      verdict: 'SKIPPED',
      summary: `${at(caller)} skipped the review of ${submissionName(submission)}.`,
      reviewerId: caller.id,
      note: reason,
    })
    return { task: submission.task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
