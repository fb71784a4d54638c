import { integer, omittable } from './input.js'
import { Refusal } from './refusal.js'

/** The revision that the caller read. Without it, an edit overwrites whatever is there. */
export const revisionRead = omittable(integer(1, 2 ** 31 - 1)).describe(
  'The `revision` that you read. If there has been an edit since, the answer is STALE.',
)

export const REVISION_FIELD = {
  description: 'Starts at 1, and rises with each edit. An update takes it, so as to undo no other.',
}

/**
 * Refuses an edit that was made for an earlier revision. The caller must hold the lock of what it
 * edits.
 */
export function requireRevision(name: string, present: number, read: number | undefined): void {
  if (read === undefined || read === present) return
  const message = `Revision ${read} of ${name} is not the present one, which is ${present}. Read it again, and send what you still want to change.`
  throw new Refusal('STALE', message, 'revision')
}
