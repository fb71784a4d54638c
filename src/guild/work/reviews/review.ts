import { z } from 'zod'
import type { ReviewSubject } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { type Caller } from '../../kernel/caller.js'
import { type ActorCommand, command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import type { Act } from '../../kernel/step.js'
import { loadTask, loadTaskToEnd } from '../tasks/task-store.js'
import { attempt, refuseOwnReview, taskReference } from '../tasks/tasks.js'
import {
  asReviewer,
  isOwnWork,
  lockSubmission,
  requireRevision,
  requireWaiting,
  type Submission,
  submissionName,
} from './pending.js'
import { letPass, REJECTIONS_TO_ESCALATE, sendBack } from './verdicts.js'

// A plan and a result are reviewed in the same way, under their own names.

const VERSION_OF = { PLAN: 'revision', RESULT: 'attempt' } as const

const returnsTask = { task: returns.entity('Task', 'The task.') }

type VersionsRead = { revision?: number; attempt?: number }
type VersionFields = Record<keyof VersionsRead, typeof attempt>

/** A verdict on a plan takes only `revision`, and a verdict on a result takes only `attempt`. */
function versionField(subject: ReviewSubject): VersionFields {
  const name = VERSION_OF[subject]
  const description = `The ${name} that you read. It is needed once there has been an earlier one that you did not judge yourself.`
  // The other field is optional, so an input without it still has the type that both would give.
  return { [name]: attempt.describe(description) } as VersionFields
}

function checkVerdict(
  act: Act,
  submission: Submission,
  action: 'approve' | 'sendBack',
  input: VersionsRead,
): void {
  const field = VERSION_OF[submission.subject]
  requireWaiting(submission, action)
  requireRevision(act, submission, input[field], field)
  refuseOwnVerdict(submission, act.caller)
}

/** Someone who is alone in the party may judge their own work, since nobody else could. */
export function refuseOwnVerdict({ others, authorId }: Submission, caller: Caller): void {
  if (others.length > 0) refuseOwnReview(caller.rootId, authorId)
}

type VerdictCommand = ActorCommand<unknown, Submission, { task: string }>

function approveCommand(name: string, subject: ReviewSubject, description: string): VerdictCommand {
  return command({
    name,
    description,
    by: 'actor',
    scope: 'COORDINATE_PARTY',
    guests: true,
    changesRights: false,
    input: z.object({
      id: taskReference,
      ...versionField(subject),
      note: optional(prose(LIMITS.note)).describe('A word on it.'),
    }),
    load: subject === 'RESULT' ? loadTaskToEnd : loadTask,
    subject: lockSubmission(subject),
    right: asReviewer,
    terms: (submission) => ({
      words: `approve ${submissionName(submission)}`,
      revision: submission.revision,
    }),
    decide(act, input, submission) {
      checkVerdict(act, submission, 'approve', input)
      const alone = submission.others.length === 0 || isOwnWork(act, submission)
      letPass(act, submission, {
        verdict: alone ? 'SKIPPED' : 'APPROVED',
        summary: `${at(act.caller)} ${alone ? 'passed, without a review,' : 'approved'} ${submissionName(submission)}.`,
        reviewerId: act.caller.id,
        note: input.note,
      })
      return { task: submission.task.id }
    },
    payload: returnsTask,
  })
}

function sendBackCommand(
  name: string,
  subject: ReviewSubject,
  description: string,
): VerdictCommand {
  return command({
    name,
    description: `${description} Rejection number ${REJECTIONS_TO_ESCALATE} goes to a person instead.`,
    by: 'actor',
    scope: 'COORDINATE_PARTY',
    guests: true,
    changesRights: false,
    input: z.object({
      id: taskReference,
      ...versionField(subject),
      reason: prose(LIMITS.note).describe('What is missing.'),
    }),
    load: loadTask,
    subject: lockSubmission(subject),
    right: asReviewer,
    terms: (submission) => ({
      words: `send ${submissionName(submission)} back for more work`,
      revision: submission.revision,
    }),
    decide(act, input, submission) {
      checkVerdict(act, submission, 'sendBack', input)
      sendBack(act, submission, {
        verdict: 'SENT_BACK',
        summary: `${at(act.caller)} sent ${submissionName(submission)} back.`,
        reviewerId: act.caller.id,
        note: input.reason,
      })
      return { task: submission.task.id }
    },
    payload: returnsTask,
  })
}

export const planApprove = approveCommand(
  'planApprove',
  'PLAN',
  "As its reviewer, accepts a task's plan, so that work can start.",
)
export const taskApprove = approveCommand(
  'taskApprove',
  'RESULT',
  "As its reviewer, accepts a task's result.",
)
export const planSendBack = sendBackCommand(
  'planSendBack',
  'PLAN',
  "As its reviewer, returns a task's plan to its planner.",
)
export const taskSendBack = sendBackCommand(
  'taskSendBack',
  'RESULT',
  'As its reviewer, returns a task to its assignee.',
)
