import { objectOf, readRows } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { openDelegationsOf } from '../../authority/delegations/delegation-store.js'
import { LATEST_VISIT } from '../../authority/guests/latest-visit.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { authorityLock } from '../../authority/identity/authority-locks.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'

// An actor or a delegation that the command has loaded elsewhere may be older than the lock on its
// authority. So a side's authority has a slice of its own, which is never loaded before that lock.

const AUTHORITY = objectOf({
  actor: ACTOR,
  delegations: openDelegationsOf('actor.id'),
  latestVisit: LATEST_VISIT,
})

type Authority = ReturnType<typeof AUTHORITY.read>

const authoritySlice = batchedSlice('authority of a side', async ({ tx }, ids) => {
  const sides = await readRows(tx, AUTHORITY)`/* readAuthorityOfSides */
    SELECT ${AUTHORITY.json} FROM actors AS actor WHERE id = ${anyId(ids)}`
  return new Map(sides.map((side) => [side.actor.id, side]))
})

/** Has the next trip lock an actor's authority, ahead of any party that it locks, and read it. */
export function lockAuthorityOf({ copy }: Step, actorId: string): void {
  copy.want(authorityLock(actorId))
  copy.want(authoritySlice(actorId))
}

export function authorityOf(step: Step, actorId: string): Authority {
  lockAuthorityOf(step, actorId)
  const authority = step.copy.read(authoritySlice(actorId))
  if (!authority) throw new Error(`There is no actor ${actorId}.`)
  return authority
}
