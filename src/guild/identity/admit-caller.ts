import type { AnyActorCommand } from '../core/act.js'
import type { Step } from '../core/command.js'
import { Refusal, tokenNeeded, Unauthenticated } from '../core/refusal.js'
import type { Trail } from '../core/trail.js'
import { lockToAct, lockToChangeAuthority } from './authority-locks.js'
import { type Caller, readViewer, type Session, type Viewer } from './viewer.js'

export function tokenEnded(): Unauthenticated {
  return new Unauthenticated('The token has expired or was revoked.')
}

export function suspended(): Refusal {
  return new Refusal('FORBIDDEN', 'You are suspended. Only a moderator can reinstate you.')
}

export function noteCaller({ authority }: Trail, { actor, credential }: Viewer): void {
  authority.credentialId = credential.id
  authority.actorId = actor?.id
  authority.rootId = actor?.worker?.rootId
  authority.chain = actor?.worker?.chain
}

/** Locks and reads the caller's authority, and checks that it is the kind of actor to send this. */
export async function admitCaller(
  { tx, now, trail }: Step,
  session: Session | null,
  { by, locksCallerOut }: Pick<AnyActorCommand, 'by' | 'locksCallerOut'>,
): Promise<Caller> {
  if (!session) throw tokenNeeded()
  await (locksCallerOut ? lockToChangeAuthority : lockToAct)(tx, session.rootId)
  const viewer = await readViewer(tx, session, now)
  if (!viewer) throw tokenEnded()

  const caller = viewer.actor
  noteCaller(trail, viewer)

  if (!caller) throw new Refusal('FORBIDDEN', 'An observer token can only read.')
  if (viewer.suspended) throw suspended()
  if (by === 'member' && !caller.member) {
    throw new Refusal('FORBIDDEN', "This takes a member's own token. No agent can do it.")
  }
  if (by === 'moderator') {
    if (!caller.isModerator) throw new Refusal('FORBIDDEN', 'Only a moderator can do this.')
    trail.authority.asModerator = true
  }
  return caller
}
