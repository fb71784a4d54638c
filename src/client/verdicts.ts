import type { ReviewSubject, ReviewVerdict, TaskStage, TaskStatus } from './generated/types.js'

// A task lists its reviews, of which most may be about earlier versions. These say what holds now.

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
  /** PASSED is APPROVED or SKIPPED, where the review that says which was not read. */
  status: ReviewVerdict | 'IN_REVIEW' | 'PASSED'
  /** What the reviewer said of this version. */
  reason?: string | null
}

/** Of the latest revision. Undefined if there is none, or if the task was cancelled before a verdict. */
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

/** Of the result that was last handed in. Undefined if none was reviewed, or the task was reopened. */
export function resultStanding({ status, stage, reviews }: Reviewed): Standing | undefined {
  if (stage === 'RESULT_REVIEW') return { status: 'IN_REVIEW' }
  const review = reviews.nodes.findLast(({ subject }) => subject === 'RESULT')
  if (!review || (review.verdict === 'SENT_BACK') === (status === 'COMPLETED')) return undefined
  return { status: review.verdict, reason: review.note }
}

/** A reviewer's reason stays as the task's note, where it would seem to be about what came after it. */
export function noteBesideReviews({ note, reviews }: Reviewed): string | null | undefined {
  return reviews.nodes.some((review) => review.note === note) ? null : note
}
