import type { Approval, Delegation, Prisma } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { savepoint } from '../../platform/database/transaction.js'
import type { Prepared } from '../core/act.js'
import type { Step, Terms } from '../core/command.js'
import { Trail } from '../core/trail.js'
import { requestApproval } from './approvals.js'
import { reasonToAsk } from './rules.js'

export async function termsOf({ command, subject, input, act }: Prepared): Promise<Terms> {
  if (!command.terms) throw new Error(`${command.name} has a scope, so it must state its terms`)
  return command.terms(subject, input, act)
}

/** Adds to today's acts and returns their number. The row's lock keeps racing acts within the limit. */
export async function countActs(
  { tx, now }: Step,
  delegation: Delegation,
  added: number,
): Promise<number> {
  if (delegation.actsPerDay === null) return 0
  const [row] = await querySql<[{ acts: number }]>(tx)`/* countActs */
    INSERT INTO delegation_usage (delegation_id, day, acts)
    VALUES (${delegation.id}::uuid, ${now.toISOString().slice(0, 10)}::text::date, ${added}::int)
    ON CONFLICT (delegation_id, day) DO UPDATE SET acts = delegation_usage.acts + EXCLUDED.acts
    RETURNING acts`
  return row.acts
}

/** Runs the act and undoes it, so that a member is never asked for what would be refused anyway. */
async function rehearse({ command, act, input, subject }: Prepared): Promise<void> {
  const undo = await savepoint(act.tx, 'rehearsal')
  const trail = new Trail(command)
  Object.assign(trail.authority, act.trail.authority)
  await command.run({ ...act, trail }, input, subject)
  await undo()
}

function argumentsToStore({ act, input }: Prepared, terms: Terms): Prisma.InputJsonObject {
  const given = input as object
  const id = 'id' in given ? act.trail.subject?.id : undefined
  return JSON.parse(JSON.stringify({ ...given, id, ...terms.resolved }))
}

/** Returns the approval that the act now waits for, or null if it may run. */
export async function askIfNeeded(prepared: Prepared): Promise<Approval | null> {
  const { command, act } = prepared
  const { delegation } = act.acting
  if (!delegation || !command.scope) return null
  const terms = await termsOf(prepared)
  if (terms.weight === 'own work') return null

  const reason = reasonToAsk(delegation, terms, await countActs(act, delegation, 1))
  if (!reason) return null
  await countActs(act, delegation, -1)
  await rehearse(prepared)
  return requestApproval(act, delegation, {
    kind: 'ACT',
    action: command.name,
    arguments: argumentsToStore(prepared, terms),
    revision: terms.revision?.toString() ?? null,
    words: terms.words,
    reason,
  })
}
