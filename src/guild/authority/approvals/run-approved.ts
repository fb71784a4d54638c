import type { Caller } from '../../kernel/caller.js'
import { commands, isActorCommand, type SqlCallerStep } from '../../kernel/command.js'
import { CommandLog } from '../../kernel/command-log.js'
import { parseArguments } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { countActs } from '../delegations/daily-acts.js'
import { noteCaller } from '../identity/admit-caller.js'
import { readHolder } from '../identity/viewer.js'
import { type AnyActorCommand, prepare } from '../prepare-act.js'
import { askingTokenEnded, type LockedApproval } from './approvals.js'
import { termsOf } from './supervise.js'

/**
 * Reads the agent that asked, as it is now. Its token may have expired, since a rotation ends the
 * old token that way. A revoked token is refused, because it may have been stolen.
 */
export async function readRequester(
  { tx, now }: SqlCallerStep,
  approval: LockedApproval,
  commandLog?: CommandLog,
): Promise<Caller> {
  const viewer = await readHolder(tx, approval.credentialId, now)
  if (viewer && commandLog) noteCaller(commandLog, viewer)
  if (viewer?.actor && !viewer.suspended) return viewer.actor
  throw askingTokenEnded()
}

async function runAsRequester(
  grant: SqlCallerStep,
  approval: LockedApproval,
  command: AnyActorCommand,
  commandLog: CommandLog,
): Promise<object> {
  const step = { ...grant, commandLog, caller: await readRequester(grant, approval, commandLog) }
  const input = parseArguments(command.input, approval.arguments)
  const prepared = await prepare(step, command, input, approval.delegation.memberId)
  const { delegation } = prepared.act.acting
  const terms = await termsOf(prepared)
  const revision = terms.revision?.toString() ?? null
  if (delegation?.id !== approval.delegationId || revision !== approval.revision) {
    const message = `What was shown has changed since. The act would now be to ${terms.words}. The agent must ask again.`
    throw new Refusal('STALE', message)
  }
  await countActs(step, delegation, 1)
  return command.run(prepared.act, input, prepared.subject)
}

/** Runs an approved act as the agent that asked, with every check made again and its own audit entry. */
export async function runApproved(grant: SqlCallerStep, approval: LockedApproval): Promise<object> {
  const command = commands.get(approval.action)
  if (!command || !isActorCommand(command)) throw new Error(`No command ${approval.action}`)

  const commandLog = new CommandLog(command)
  Object.assign(commandLog.authority, {
    actorId: approval.requesterId,
    onBehalfOfId: approval.delegation.memberId,
    delegationId: approval.delegationId,
    approvalId: approval.id,
    approverId: grant.caller.id,
  })
  try {
    const result = await runAsRequester(grant, approval, command, commandLog)
    grant.commandLog.include(commandLog.close({ outcome: 'allowed' }, grant.now))
    return result
  } catch (error) {
    if (error instanceof Refusal) {
      grant.commandLog.include(
        commandLog.close({ outcome: 'denied', errorCode: error.code }, grant.now),
      )
    }
    throw error
  }
}
