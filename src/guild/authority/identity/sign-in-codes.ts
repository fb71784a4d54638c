import { DAY, later } from '../../../platform/clock.js'
import type { Credential, SignInCode } from '../../../platform/database/models.js'
import type { Session } from '../../kernel/caller.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlStep } from '../../kernel/step.js'
import { at, requireMember } from './actors.js'
import { suspended } from './admit-caller.js'
import { lockToAct } from './authority-locks.js'
import { isLive } from './credential-rules.js'
import { issueCredential } from './credentials.js'
import { hashOfCode } from './short-codes.js'
import { readHolder } from './viewer.js'

type CodeWithMaker = SignInCode & { madeWith: Credential }

export function findSignInCode({ tx }: SqlStep, typed: string): Promise<CodeWithMaker | null> {
  return tx.signInCode.findUnique({
    where: { codeHash: hashOfCode(typed) },
    include: { madeWith: true },
  })
}

function ended(why: string): Refusal {
  return new Refusal('FORBIDDEN', `code ${why}. Make a new code.`, 'code')
}

/** A code is worth no more than its maker's token at the moment when it is used. */
async function requireMakersRight({ tx, now }: SqlStep, code: CodeWithMaker): Promise<void> {
  const maker = await readHolder(tx, code.madeWithId, now)
  const mayStill = maker?.actor?.id === code.memberId || maker?.actor?.isModerator
  if (!maker || maker.suspended || !isLive(maker.credential, now) || !mayStill) {
    throw ended('has ended with the sign-in that made it')
  }
}

/**
 * Uses a code up, and issues its credential. Whoever redeems an observer's code is not told whose
 * it was.
 */
export async function redeemSignInCode(
  step: SqlStep,
  code: CodeWithMaker,
): Promise<{ member: string | null; token: string; session: Session }> {
  const { tx, now, commandLog } = step
  const { memberId, madeWith, kind, label } = code
  if (code.expiresAt <= now && !code.usedAt) throw ended('has expired')
  for (const id of new Set([madeWith.actorId, memberId].sort())) await lockToAct(tx, id)
  const { count } = await tx.signInCode.updateMany({
    where: { id: code.id, usedAt: null },
    data: { usedAt: now },
  })
  if (count === 0) throw ended('is used')
  await requireMakersRight(step, code)
  const member = await requireMember(tx, memberId, 'code')
  if (member.status === 'SUSPENDED') throw suspended()

  commandLog.authority.actorId = member.id
  commandLog.about({ type: 'actor', id: member.id, code: at(member), title: member.displayName })
  // A token that someone else obtained passes that mark on.
  const issuedById = madeWith.actorId === member.id ? madeWith.issuedById : madeWith.actorId
  const { token, session } = await issueCredential(step, member, {
    kind,
    label,
    expiresAt: later(now, code.tokenDays * DAY),
    issuedById: issuedById ?? undefined,
  })
  return { member: kind === 'OBSERVER' ? null : member.id, token, session }
}
