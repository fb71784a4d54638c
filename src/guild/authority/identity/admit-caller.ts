import { sendAhead } from '../../../platform/database/transaction.js'
import type { Caller, Session, Viewer } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import type { AnyActorCommand } from '../../kernel/command.js'
import type { CommandLog } from '../../kernel/command-log.js'
import { Refusal, tokenNeeded, Unauthenticated } from '../../kernel/refusal.js'
import type { SqlStep } from '../../kernel/step.js'
import { requireOpenToGuests } from '../guests/admit.js'
import { lockToAct, lockToChangeAuthority } from './authority-locks.js'
import { readViewer } from './viewer.js'

/** What a command says about the kind of actor that may send it. */
type SenderRule = 'name' | 'by' | 'guests' | 'forRuns' | 'secret'

export function tokenEnded(): Unauthenticated {
  return new Unauthenticated(
    'The token has expired or was revoked. Sign in again or, as an agent, ask your member for a new one.',
  )
}

export function suspended(): Refusal {
  return new Refusal('FORBIDDEN', 'You are suspended. Only a moderator can reinstate you. Ask one.')
}

export function noteCaller({ authority }: CommandLog, { actor, credential }: Viewer): void {
  authority.credentialId = credential.id
  authority.actorId = actor?.id
  authority.runId = actor?.run?.id
  authority.rootId = actor?.worker?.rootId
  authority.chain = actor?.worker?.chain
}

/** Locks the caller's authority, and then checks it. */
export function admitCaller(
  step: SqlStep,
  session: Session | null,
  command: Pick<AnyActorCommand, SenderRule | 'locksCallerOut'>,
  onViewer?: (viewer: Viewer) => void,
): Promise<Caller> {
  const lock = command.locksCallerOut ? lockToChangeAuthority : lockToAct
  if (session) sendAhead(step.tx, lock(step.tx, session.rootId))
  return checkCaller(step, session, command, onViewer)
}

/** Reads the caller's authority, and checks that it is the kind of actor to send this. */
export async function checkCaller(
  { tx, now, commandLog }: Pick<SqlStep, 'tx' | 'now' | 'commandLog'>,
  session: Session | null,
  command: Pick<AnyActorCommand, SenderRule>,
  onViewer?: (viewer: Viewer) => void,
): Promise<Caller> {
  if (!session) throw tokenNeeded()
  const viewer = await readViewer(tx, session, now)
  if (!viewer) throw tokenEnded()

  onViewer?.(viewer)
  const caller = viewer.actor
  noteCaller(commandLog, viewer)

  if (!caller)
    throw new Refusal(
      'FORBIDDEN',
      'An observer token can only read. Use the token of a member or an agent.',
    )
  if (viewer.suspended) throw suspended()
  requireKindOfSender(caller, command)
  if (command.by === 'moderator') commandLog.authority.asModerator = true
  return caller
}

/** Refuses a caller who is not the kind of actor that may send the command at all. */
export function requireKindOfSender(
  caller: Caller,
  command: Pick<AnyActorCommand, SenderRule>,
): void {
  if (isGuest(caller)) requireOpenToGuests(command)
  if (caller.run && !(command.forRuns ?? !command.secret)) {
    const message = "A run's token cannot do this. Use the agent's own token, or ask its owner."
    throw new Refusal('FORBIDDEN', message)
  }
  if (command.by === 'member' && !caller.member) {
    throw new Refusal(
      'FORBIDDEN',
      "This takes a member's own token. No agent can do it. Ask a member.",
    )
  }
  if (command.by === 'moderator' && !caller.isModerator) {
    throw new Refusal('FORBIDDEN', 'Only a moderator can do this. Ask one.')
  }
}
