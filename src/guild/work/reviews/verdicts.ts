import type { Review, Task } from '../../../platform/database/models.js'
import { actorById, moderatorIds } from '../../authority/identity/actor-store.js'
import { keeperOf } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { type ActorRow } from '../../kernel/caller.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { leadOf, participant } from '../parties/parties.js'
import { changeTask, type LockedTask } from '../tasks/changes.js'
import { moveTask } from '../tasks/move.js'
import { isReady } from '../tasks/readiness.js'
import { plannerOf } from '../tasks/responsible.js'
import { howToPlan, wakeAsReady, wakeForTask } from '../tasks/wake-ups.js'
import { type Submission, subjectInTurn, submissionName } from './pending.js'
import { nextPlanStatus } from './plan-status.js'

// This file carries out a verdict on a plan or a result.

export const REJECTIONS_TO_ESCALATE = 3

export interface Verdict extends Partial<Pick<Review, 'reviewerId' | 'note' | 'escalation'>> {
  verdict: Review['verdict']
  summary: string
}

export function recordReview(
  { copy, now }: Step,
  { task, subject, revision }: Pick<Submission, 'subject' | 'revision'> & { task: Task },
  { verdict, reviewerId, note, escalation }: Omit<Verdict, 'summary'>,
): void {
  const review = { verdict, reviewerId, note, escalation }
  copy.insert('Review', { ...review, taskId: task.id, subject, revision, createdAt: now })
}

/** Carries out a verdict of APPROVED or SKIPPED. */
export function letPass(step: WakingStep, submission: Submission, verdict: Verdict): void {
  const { task } = submission
  const { summary, note } = verdict
  recordReview(step, submission, verdict)
  if (submission.subject === 'RESULT') return moveTask(step, task, 'approve', { note, summary })

  const columns = { planStatus: nextPlanStatus(task, 'approve'), rejections: 0 }
  changeTask(step, task, { kind: 'PLAN_APPROVED', summary, note }, columns)
  if (isReady(step, task)) wakeAsReady(step, [task], summary)
}

function returnToAuthor(
  step: WakingStep,
  { task, subject, authorId }: Submission,
  { summary, note }: Verdict,
  rejections: number,
): void {
  if (subject === 'RESULT') {
    return moveTask(step, task, 'sendBack', { note, summary, progress: 0, rejections })
  }
  const columns = { planStatus: nextPlanStatus(task, 'sendBack'), rejections }
  changeTask(step, task, { kind: 'PLAN_SENT_BACK', summary, note }, columns)
  wakeForTask(step, task, {
    kind: 'PLAN_SENT_BACK',
    summary: `${summary} Its note says why. ${howToPlan(task)}`,
    to: [plannerOf(task) ?? participant(task.party, authorId) ?? leadOf(task.party)],
  })
}

/** The person that the party is led by or for, or else the leader's sponsor. Null if there is none. */
export function responsiblePerson(step: Step, party: LockedParty): string | null {
  return personBehind(party, actorById(step, party.leaderId))
}

/** The same for a reader that has already loaded the party's leader. */
export function personBehind(party: LockedParty, leader: ActorRow): string | null {
  return party.onBehalfOfId ?? (leader.member ? leader.id : keeperOf(leader))
}

/**
 * Returns who decides an escalation: the responsible person or, if there is none who can act, the
 * moderators.
 */
export function decidersOf(step: Step, party: LockedParty): Holding[] {
  const personId = responsiblePerson(step, party)
  const person = personId ? actorById(step, personId) : undefined
  if (person && person.status !== 'SUSPENDED') return [inPerson(person.id)]
  return moderatorIds(step).map(inPerson)
}

/** The item leaves out the task's title, because a sponsor or a moderator is not in the party. */
export function askToDecide(step: Step, task: LockedTask, people: Holding[], cause?: string): void {
  const subject = subjectInTurn(task).toLowerCase()
  const ids = people.map((person) => person.actorId)
  tellPeople(step, ids, {
    kind: 'TASK_ESCALATED',
    cause,
    summary: `The ${subject} of ${task.code} was sent back ${REJECTIONS_TO_ESCALATE} times. Read its reviews, and send escalationDecide(id: "${task.code}").`,
    taskId: task.id,
    partyId: task.partyId,
    questId: task.party.quest?.id,
  })
}

function escalate(step: Step, submission: Submission, { note }: Verdict): void {
  const { task } = submission
  const personId = responsiblePerson(step, task.party)
  const summary = `A person must decide on ${submissionName(submission)}, which was sent back ${REJECTIONS_TO_ESCALATE} times.`
  const change = { kind: 'TASK_ESCALATED', summary, note, targetId: personId } as const
  changeTask(step, task, change, { escalated: true, rejections: REJECTIONS_TO_ESCALATE })
  askToDecide(step, task, decidersOf(step, task.party))
}

export function sendBack(step: WakingStep, submission: Submission, verdict: Verdict): void {
  recordReview(step, submission, verdict)
  const rejections = verdict.escalation ? 0 : submission.task.rejections + 1
  if (rejections >= REJECTIONS_TO_ESCALATE) return escalate(step, submission, verdict)
  return returnToAuthor(step, submission, verdict, rejections)
}
