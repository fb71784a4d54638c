import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import type { ReviewSubject } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { type Act, command } from '../../kernel/command.js'
import type { Types } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, optional, prose, reference } from '../../kernel/input.js'
import { refuseIfEscalated } from '../tasks/move.js'
import { attempt, refuseOwnReview, taskIdArg } from '../tasks/tasks.js'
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

const named = z.object({ id: reference, attempt, revision: attempt })
const returnsTask = { task: returns.entity('Task', 'The task.') }

function namingArgs(arg: ArgBuilder<Types>, subject: ReviewSubject): InputFieldMap {
  const description = `The ${VERSION_OF[subject]} that you read. It is needed once there has been an earlier one that you did not judge yourself.`
  return { ...taskIdArg(arg), [VERSION_OF[subject]]: arg.int({ description }) }
}

async function checkVerdict(
  act: Act,
  submission: Submission,
  action: 'approve' | 'sendBack',
  input: z.output<typeof named>,
): Promise<void> {
  const field = VERSION_OF[submission.subject]
  requireWaiting(submission, action)
  refuseIfEscalated(submission.task)
  await requireRevision(act, submission, input[field], field)
  if (submission.others.length > 0) refuseOwnReview(act.caller.rootId, submission.authorId)
}

function approveCommand(name: string, subject: ReviewSubject, description: string): void {
  const approve = command({
    name,
    by: 'actor',
    scope: 'COORDINATE_PARTY',
    input: named.extend({ note: optional(prose(LIMITS.note)) }),
    lock: lockSubmission(subject),
    right: asReviewer,
    terms: (submission) => ({
      words: `approve ${submissionName(submission)}`,
      revision: submission.revision,
    }),
    async run(act, input, submission) {
      await checkVerdict(act, submission, 'approve', input)
      const alone = submission.others.length === 0 || (await isOwnWork(act, submission))
      await letPass(act, submission, {
        verdict: alone ? 'SKIPPED' : 'APPROVED',
        summary: `${at(act.caller)} ${alone ? 'passed, without a review,' : 'approved'} ${submissionName(submission)}.`,
        reviewerId: act.caller.id,
        note: input.note,
      })
      return { task: submission.task.id }
    },
  })
  mutation(approve, {
    description,
    args: (arg) => ({
      ...namingArgs(arg, subject),
      note: arg.string({ description: 'A word on it.' }),
    }),
    payload: returnsTask,
  })
}

function sendBackCommand(name: string, subject: ReviewSubject, description: string): void {
  const reject = command({
    name,
    by: 'actor',
    scope: 'COORDINATE_PARTY',
    input: named.extend({ reason: prose(LIMITS.note) }),
    lock: lockSubmission(subject),
    right: asReviewer,
    terms: (submission) => ({
      words: `send ${submissionName(submission)} back for more work`,
      revision: submission.revision,
    }),
    async run(act, input, submission) {
      await checkVerdict(act, submission, 'sendBack', input)
      await sendBack(act, submission, {
        verdict: 'SENT_BACK',
        summary: `${at(act.caller)} sent ${submissionName(submission)} back.`,
        reviewerId: act.caller.id,
        note: input.reason,
      })
      return { task: submission.task.id }
    },
  })
  mutation(reject, {
    description: `${description} Rejection number ${REJECTIONS_TO_ESCALATE} goes to a person instead.`,
    args: (arg) => ({
      ...namingArgs(arg, subject),
      reason: arg.string({ required: true, description: 'What is missing.' }),
    }),
    payload: returnsTask,
  })
}

approveCommand(
  'planApprove',
  'PLAN',
  "As its reviewer, accepts a task's plan, so that work can start.",
)
approveCommand('taskApprove', 'RESULT', "As its reviewer, accepts a task's result.")
sendBackCommand('planSendBack', 'PLAN', "As its reviewer, returns a task's plan to its planner.")
sendBackCommand('taskSendBack', 'RESULT', 'As its reviewer, returns a task to its assignee.')
