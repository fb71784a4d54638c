import { isGuest } from '../kernel/caller.js'
import type { ActorCommand, SqlAct, SqlCallerStep } from '../kernel/command.js'
import { authorize } from './delegations/authorize.js'
import { admitGuestCommand } from './guests/admit.js'
import { requirePassportScope } from './guests/authority.js'
import { keepWorkerInBounds } from './workers/bounds.js'

export type AnyActorCommand = ActorCommand<unknown, unknown, object>

/** A command that has its subject locked and its authority checked, and is ready to run. */
export interface Prepared {
  command: AnyActorCommand
  act: SqlAct
  input: unknown
  subject: unknown
}

/**
 * Locks a command's subject and checks the caller's authority. The same steps serve a fresh request
 * and one that a member has approved.
 */
export async function prepare(
  step: SqlCallerStep,
  command: AnyActorCommand,
  input: unknown,
  onBehalfOf: string | undefined,
  heard?: unknown,
): Promise<Prepared> {
  step.commandLog.authority.scope = command.scope
  if (isGuest(step.caller)) await admitGuestCommand(step, command, input, onBehalfOf)
  const subject = await command.lock(step, input, heard)
  // The locks may have taken a while, and expiry is judged at the moment of the act.
  step.now = step.clock()

  const right = command.right?.(subject, input)
  keepWorkerInBounds(step.caller, step.commandLog.links, command, right)
  requirePassportScope(step.caller, command.scope)
  const acting = await authorize(step, command.scope, right, onBehalfOf)
  return { command, act: { ...step, acting }, input, subject }
}
