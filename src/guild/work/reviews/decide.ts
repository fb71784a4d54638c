import { z } from 'zod'
import { type Task } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { enumType } from '../../kernel/graphql/builder.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { inPerson } from '../../kernel/rights.js'
import type { Act, CallerStep } from '../../kernel/step.js'
import { participant } from '../parties/parties.js'
import { changeTask, taskName } from '../tasks/changes.js'
import { aboutTask } from '../tasks/lease.js'
import { moveTask } from '../tasks/move.js'
import { loadTaskToEnd, lockTaskIfFound } from '../tasks/task-store.js'
import { taskReference } from '../tasks/tasks.js'
import { isOwnWork, type Submission, submissionName, submissionOf } from './pending.js'
import { letPass, responsiblePerson, sendBack } from './verdicts.js'

const DECISIONS = {
  APPROVE: 'Overrule the reviewer, and let it pass as it is.',
  RETRY: 'Send it back, with as many tries as at first.',
  CANCEL: 'Call the task off.',
} as const

type Decision = keyof typeof DECISIONS

enumType(
  'EscalationDecision',
  'What becomes of a plan or a result that was sent back too often.',
  DECISIONS,
)

/**
 * The person who decides need not be in the party. To them, a task that is not escalated to them
 * does not exist.
 */
function lockEscalated(
  step: CallerStep,
  { id }: { id: string },
): Submission & { personId: string | null } {
  const { caller } = step
  const task = lockTaskIfFound(step, id)
  if (!task) throw notFound('task', 'id')
  const personId = responsiblePerson(step, task.party)
  const asked = task.escalated && (caller.id === personId || caller.isModerator)
  if (!participant(task.party, caller.id) && !asked) throw notFound('task', 'id')
  aboutTask(step, task)
  return { ...submissionOf(step, task), personId }
}

function carryOut(
  act: Act,
  submission: Submission,
  decision: Decision,
  note: string | null | undefined,
): void {
  const { caller } = act
  const name = submissionName(submission)
  const ruling = { reviewerId: caller.id, note, escalation: true }
  if (decision === 'CANCEL') {
    const summary = `${at(caller)} cancelled ${taskName(submission.task)}.`
    return moveTask(act, submission.task, 'cancel', { note, summary })
  }
  if (decision === 'RETRY') {
    const summary = `${at(caller)} sent ${name} back.`
    return sendBack(act, submission, { ...ruling, verdict: 'SENT_BACK', summary })
  }
  const verdict = isOwnWork(act, submission) ? 'SKIPPED' : 'APPROVED'
  return letPass(act, submission, {
    ...ruling,
    verdict,
    summary: `${at(caller)} let ${name} pass.`,
  })
}

export function requireEscalated(task: Task): void {
  if (task.escalated) return
  const message = `${task.code} is not escalated. Read it again to see where it stands.`
  throw new Refusal('INVALID_TRANSITION', message)
}

export const escalationDecide = command({
  name: 'escalationDecide',
  description:
    "Settles an escalated task. For the person that its party is led by or for, or else the leader's sponsor, and for moderators.",
  by: 'member',
  input: z.object({
    id: taskReference,
    decision: z
      .enum(['APPROVE', 'RETRY', 'CANCEL'])
      .meta({ graphqlType: 'EscalationDecision' })
      .describe('What is to happen.'),
    note: optional(prose(LIMITS.note)).describe('Why, or what to do differently.'),
  }),
  load: loadTaskToEnd,
  subject: lockEscalated,
  right: ({ personId }) => ({
    holdings: personId ? [inPerson(personId)] : [],
    moderators: true,
    otherwise: new Refusal(
      'FORBIDDEN',
      "Only the person who answers for the party's leader, or a moderator, can decide. Leave it to them.",
    ),
  }),
  decide(act, { decision, note }, submission) {
    const { task } = submission
    requireEscalated(task)
    const summary = `${at(act.caller)} decided on ${taskName(task)}: ${decision}.`
    changeTask(act, task, { kind: 'TASK_DECIDED', summary }, { escalated: false })
    carryOut(act, submission, decision, note)
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task, if you may read it.') },
})
