import type { ReviewSubject, ReviewVerdict, TaskStage, TaskStatus } from './generated/types.js'

// A task lists all its reviews, most of which may be about earlier versions. These functions find
// the verdicts that apply now.

interface Review {
  subject: ReviewSubject
  revision: number
  verdict: ReviewVerdict
  note?: string | null
}

interface Reviewed {
  status: TaskStatus
  stage: TaskStage
  note?: string | null
  plan?: { revision: number } | null
  reviews: { nodes: Review[] }
}

export interface Standing {
  /**
   * PASSED stands for APPROVED or SKIPPED when the review that says which is not among those read.
   */
  status: ReviewVerdict | 'IN_REVIEW' | 'PASSED'
  /** What the reviewer said of this version. */
  reason?: string | null
}

/**
 * The verdict on the plan's latest revision. It is undefined if there is no plan, or if the task
 * was cancelled before a verdict.
 */
export function planStanding({ status, stage, plan, reviews }: Reviewed): Standing | undefined {
  if (!plan) return undefined
  if (stage === 'PLAN_REVIEW') return { status: 'IN_REVIEW' }
  const review = reviews.nodes.findLast(
    ({ subject, revision }) => subject === 'PLAN' && revision === plan.revision,
  )
  if (review) return { status: review.verdict, reason: review.note }

  // The verdict is not among the reviews that were read, but the task has moved as it said.
  if (stage === 'PLANNING') return { status: 'SENT_BACK' }
  if (stage === 'ESCALATED' && status !== 'IN_REVIEW') return { status: 'SENT_BACK' }
  return status === 'CANCELLED' ? undefined : { status: 'PASSED' }
}

/** Whether the latest revision of the plan has passed its review, or needed none. */
export function isPlanApproved(task: Reviewed): boolean {
  const status = planStanding(task)?.status
  return status !== undefined && status !== 'IN_REVIEW' && status !== 'SENT_BACK'
}

/**
 * The verdict on the latest result. It is undefined if no result was reviewed, or if the task was
 * reopened.
 */
export function resultStanding({ status, stage, reviews }: Reviewed): Standing | undefined {
  if (stage === 'RESULT_REVIEW') return { status: 'IN_REVIEW' }
  const review = reviews.nodes.findLast(({ subject }) => subject === 'RESULT')
  if (!review || (review.verdict === 'SENT_BACK') === (status === 'COMPLETED')) return undefined
  return { status: review.verdict, reason: review.note }
}

/**
 * The task's note, unless it is a reviewer's reason. Such a reason stays on the task, where it
 * would seem to be about later work.
 */
export function noteBesideReviews({ note, reviews }: Reviewed): string | null | undefined {
  return reviews.nodes.some((review) => review.note === note) ? null : note
}
