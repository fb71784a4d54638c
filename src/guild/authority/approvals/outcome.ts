import type { Approval } from '../../../platform/database/models.js'
import { pendingStatusAt } from '../../kernel/pending.js'
import type { UserError, UserErrorCode } from '../../kernel/refusal.js'
import type { Outcome } from '../../kernel/request.js'
import type { SqlStep } from '../../kernel/step.js'

/** Why an approval's act has not been done, or null if it has. */
export function errorOfApproval(approval: Approval, now: Date): UserError | null {
  const note = approval.note ? ` They said: ${approval.note}` : ''
  const errors: Record<string, [UserErrorCode, string] | undefined> = {
    PENDING: [
      'APPROVAL_REQUIRED',
      `${approval.reason} Your member has been asked, and the act runs by itself if they agree. Read approval(id: "${approval.id}") for the outcome.`,
    ],
    DENIED: ['APPROVAL_DENIED', `Your member denied this. Leave it undone.${note}`],
    EXPIRED: ['APPROVAL_EXPIRED', 'The approval expired undecided. Ask again, with a new key.'],
    FAILED: [approval.errorCode as UserErrorCode, approval.errorMessage ?? ''],
  }
  const error = errors[pendingStatusAt(approval, now)]
  return error ? { code: error[0], message: error[1], field: null } : null
}

/**
 * What a command that waited for this approval answers now. A retry under the same idempotency key
 * thus learns how the approval ended, and gets the act's result.
 */
export async function outcomeOfApproval(
  { tx, now }: SqlStep,
  id: string,
): Promise<Outcome<object>> {
  const approval = await tx.approval.findUniqueOrThrow({ where: { id } })
  const error = errorOfApproval(approval, now)
  if (error) return { approvalId: id, result: null, userErrors: [error] }
  return { approvalId: id, result: approval.result as object, userErrors: [] }
}
