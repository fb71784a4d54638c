import type { Review, Task } from '../../../platform/database/models.js'
import { keeperOf, requireActor } from '../../authority/identity/actors.js'
import { moderatorIds, tellPeople } from '../../inbox/items.js'
import { type ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/command.js'
import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import { inPerson } from '../../kernel/rights.js'
import { leadOf, participant } from '../parties/parties.js'
import { changeTask, type LockedTask } from '../tasks/changes.js'
import { moveTask } from '../tasks/move.js'
import { readyAmong } from '../tasks/readiness.js'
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

export async function recordReview(
  { tx, now }: Step,
  { task, subject, revision }: Pick<Submission, 'subject' | 'revision'> & { task: Task },
  { verdict, reviewerId, note, escalation }: Omit<Verdict, 'summary'>,
): Promise<void> {
  const review = { verdict, reviewerId, note, escalation }
  await tx.review.create({
    data: { ...review, taskId: task.id, subject, revision, createdAt: now },
  })
}

/** Carries out a verdict of APPROVED or SKIPPED. */
export async function letPass(
  step: WakingStep,
  submission: Submission,
  verdict: Verdict,
): Promise<void> {
  const { task } = submission
  const { summary, note } = verdict
  await recordReview(step, submission, verdict)
  if (submission.subject === 'RESULT') return moveTask(step, task, 'approve', { note, summary })

  const columns = { planStatus: nextPlanStatus(task, 'approve'), rejections: 0 }
  await changeTask(step, task, { kind: 'PLAN_APPROVED', summary, note }, columns)
  if ((await readyAmong(step.tx, [task])).length > 0) await wakeAsReady(step, task, summary)
}

async function returnToAuthor(
  step: WakingStep,
  { task, subject, authorId }: Submission,
  { summary, note }: Verdict,
  rejections: number,
): Promise<void> {
  if (subject === 'RESULT') {
    return moveTask(step, task, 'sendBack', { note, summary, progress: 0, rejections })
  }
  const columns = { planStatus: nextPlanStatus(task, 'sendBack'), rejections }
  await changeTask(step, task, { kind: 'PLAN_SENT_BACK', summary, note }, columns)
  await wakeForTask(step, task, {
    kind: 'PLAN_SENT_BACK',
    summary: `${summary} Its note says why. ${howToPlan(task)}`,
    to: [plannerOf(task) ?? participant(task.party, authorId) ?? leadOf(task.party)],
  })
}

/** The person that the party is led by or for, or else the leader's sponsor. Null if there is none. */
export async function responsiblePerson({ tx }: Step, party: LockedParty): Promise<string | null> {
  return personBehind(party, await requireActor(tx, party.leaderId, 'id'))
}

/** The same for a reader that has already loaded the party's leader. */
export function personBehind(party: LockedParty, leader: ActorRow): string | null {
  return party.onBehalfOfId ?? (leader.member ? leader.id : keeperOf(leader))
}

/**
 * Returns who decides an escalation: the responsible person or, if there is none who can act, the
 * moderators.
 */
export async function decidersOf(step: Step, party: LockedParty): Promise<Holding[]> {
  const personId = await responsiblePerson(step, party)
  const person = personId ? await requireActor(step.tx, personId, 'id') : undefined
  if (person && person.status !== 'SUSPENDED') return [inPerson(person.id)]
  return (await moderatorIds(step)).map(inPerson)
}

/** The item leaves out the task's title, because a sponsor or a moderator is not in the party. */
export async function askToDecide(
  step: Step,
  task: LockedTask,
  people: Holding[],
  cause?: string,
): Promise<void> {
  const subject = subjectInTurn(task).toLowerCase()
  const ids = people.map((person) => person.actorId)
  await tellPeople(step, ids, {
    kind: 'TASK_ESCALATED',
    cause,
    summary: `The ${subject} of ${task.code} was sent back ${REJECTIONS_TO_ESCALATE} times. Read its reviews, and send escalationDecide(id: "${task.code}").`,
    taskId: task.id,
    partyId: task.partyId,
    questId: task.party.quest?.id,
  })
}

async function escalate(step: Step, submission: Submission, { note }: Verdict): Promise<void> {
  const { task } = submission
  const personId = await responsiblePerson(step, task.party)
  const summary = `A person must decide on ${submissionName(submission)}, which was sent back ${REJECTIONS_TO_ESCALATE} times.`
  const change = { kind: 'TASK_ESCALATED', summary, note, targetId: personId } as const
  await changeTask(step, task, change, { escalated: true, rejections: REJECTIONS_TO_ESCALATE })
  await askToDecide(step, task, await decidersOf(step, task.party))
}

export async function sendBack(
  step: WakingStep,
  submission: Submission,
  verdict: Verdict,
): Promise<void> {
  await recordReview(step, submission, verdict)
  const rejections = verdict.escalation ? 0 : submission.task.rejections + 1
  if (rejections >= REJECTIONS_TO_ESCALATE) return escalate(step, submission, verdict)
  return returnToAuthor(step, submission, verdict, rejections)
}
