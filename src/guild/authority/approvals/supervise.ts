import type { Approval, Prisma } from '../../../platform/database/models.js'
import { savepoint } from '../../../platform/database/transaction.js'
import type { Terms } from '../../kernel/command.js'
import { CommandLog } from '../../kernel/command-log.js'
import { countActs } from '../delegations/daily-acts.js'
import type { Prepared } from '../prepare-act.js'
import { requestApproval } from './request.js'
import { reasonToAsk } from './rules.js'

export async function termsOf({ command, subject, input, act }: Prepared): Promise<Terms> {
  if (!command.terms) throw new Error(`${command.name} has a scope, so it must state its terms`)
  return command.terms(subject, input, act)
}

/** Runs the act and undoes it, so that a member is never asked for what would be refused anyway. */
async function rehearse({ command, act, input, subject }: Prepared): Promise<void> {
  const undo = await savepoint(act.tx, 'rehearsal')
  const commandLog = new CommandLog(command)
  Object.assign(commandLog.authority, act.commandLog.authority)
  await command.run({ ...act, commandLog }, input, subject)
  await undo()
}

function argumentsToStore({ act, input }: Prepared, terms: Terms): Prisma.InputJsonObject {
  const given = input as object
  const id = 'id' in given ? act.commandLog.subject?.id : undefined
  return JSON.parse(JSON.stringify({ ...given, id, ...terms.resolved }))
}

/** Returns the approval that the act now waits for, or null if it may run. */
export async function askIfNeeded(prepared: Prepared): Promise<Approval | null> {
  const { command, act } = prepared
  const { delegation } = act.acting
  if (!delegation || !command.scope) return null
  const terms = await termsOf(prepared)
  if (terms.weight === 'own work') {
    act.commandLog.authority.ownWork = true
    return null
  }

  const grounds = reasonToAsk(delegation, terms, await countActs(act, delegation, 1))
  if (!grounds) return null
  await countActs(act, delegation, -1)
  await rehearse(prepared)
  return requestApproval(act, delegation, {
    kind: 'ACT',
    action: command.name,
    arguments: argumentsToStore(prepared, terms),
    revision: terms.revision?.toString() ?? null,
    words: terms.words,
    ...grounds,
  })
}
