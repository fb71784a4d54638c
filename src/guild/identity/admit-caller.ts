import type { Step } from '../core/command.js'
import { Refusal, tokenNeeded, Unauthenticated } from '../core/refusal.js'
import { lockToAct } from './authority-locks.js'
import { type Caller, readViewer, type Session } from './viewer.js'

export function tokenEnded(): Unauthenticated {
  return new Unauthenticated('The token has expired or was revoked.')
}

export function suspended(): Refusal {
  return new Refusal('FORBIDDEN', 'You are suspended. Only a moderator can reinstate you.')
}

/** Locks and reads the caller's authority, and checks that it is the kind of actor to send this. */
export async function admitCaller(
  { tx, now, trail }: Step,
  session: Session | null,
  by: 'actor' | 'member' | 'moderator',
): Promise<Caller> {
  if (!session) throw tokenNeeded()
  await lockToAct(tx, session.actorId)
  const viewer = await readViewer(tx, session, now)
  if (!viewer) throw tokenEnded()

  const caller = viewer.actor
  trail.authority.credentialId = session.credentialId
  trail.authority.actorId = caller?.id

  if (!caller) throw new Refusal('FORBIDDEN', 'An observer token can only read.')
  if (viewer.suspended) throw suspended()
  if (by === 'member' && !caller.member) {
    throw new Refusal('FORBIDDEN', "This takes a member's own token. No agent can do it.")
  }
  if (by === 'moderator' && !caller.isModerator) {
    throw new Refusal('FORBIDDEN', 'Only a moderator can do this.')
  }
  return caller
}
