import { isOutOfReach } from '../../../platform/database/out-of-reach.js'
import type { Viewer } from '../caller.js'
import { type Command, isActorCommand } from '../command.js'
import { Unauthenticated } from '../refusal.js'
import type { CommandRequest, Outcome } from '../request.js'
import type { Context } from './context.js'

/** Rolls a command back, because its token's first use must end the token that it replaces. */
class FirstUseOfToken extends Error {}

function execute(
  context: Context,
  command: Command,
  args: unknown,
  onViewer?: CommandRequest['onViewer'],
): Promise<Outcome<object>> {
  const { guild, session, admission, patience } = context
  const inTurn: CommandRequest['inTurn'] = (attempt) => context.inTurn('mutations', attempt)
  return guild.execute(command, { session, admission, args, patience, inTurn, onViewer })
}

/** Lets the transaction's read of the caller serve as the request's check of its token. */
async function executeAndCheck(
  context: Context,
  command: Command,
  args: unknown,
): Promise<Outcome<object>> {
  let readViewer: (() => Promise<Viewer>) | undefined
  let outcome: Outcome<object>
  try {
    outcome = await execute(context, command, args, (viewer) => {
      if (viewer.credential.replacesId) throw new FirstUseOfToken()
      readViewer = async () => viewer
    })
  } catch (error) {
    const failsRequest = error instanceof Unauthenticated || isOutOfReach(error)
    if (failsRequest) readViewer ??= () => Promise.reject(error)
    await context.checkCaller(readViewer)
    if (error instanceof FirstUseOfToken) return execute(context, command, args)
    throw error
  }
  // Invalid input is refused before any transaction. The check then reads the caller by itself.
  await context.checkCaller(readViewer)
  return outcome
}

/** Runs a mutation's command, and makes sure that the request's token has been checked. */
export async function runCommand(
  context: Context,
  command: Command,
  args: unknown,
): Promise<Outcome<object>> {
  // A dead token must not get the exclusive lock, for which its actor's other tokens would wait.
  const checksCaller = isActorCommand(command) && !command.locksCallerOut
  if (context.isUnchecked && checksCaller) return executeAndCheck(context, command, args)
  await context.checkCaller()
  return execute(context, command, args)
}
