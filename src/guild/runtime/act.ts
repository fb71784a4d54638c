// These carry out an actor's command, once its sender has been admitted and its key claimed.

import { askIfNeeded } from '../authority/approvals/supervise.js'
import { actorSlices } from '../authority/identity/actor-store.js'
import { authorizeAct, prepare } from '../authority/prepare-act.js'
import type { Session } from '../kernel/caller.js'
import type { AnyDecidedCommand, SqlCommand } from '../kernel/command.js'
import { decide } from '../kernel/deciding/decide.js'
import type { Slice } from '../kernel/deciding/slices.js'
import type { CallerStep, SqlCallerStep } from '../kernel/step.js'
import type { Parsed } from './parse-request.js'
import { withdrawSettledItems } from './withdrawal/withdraw.js'

/** What a command that committed leaves under its idempotency key. */
export type Committed = { result: object } | { approvalId: string }

export function declaredSlices(
  command: AnyDecidedCommand,
  { input, onBehalfOf }: Parsed,
  sender: Session,
): Slice<unknown>[] {
  return [...(command.load?.(input, sender) ?? []), ...actorSlices(onBehalfOf)]
}

/** All that a command decides. It sends no statement, so it can run without a database. */
export function decideCommand(
  step: CallerStep,
  command: AnyDecidedCommand,
  { input, onBehalfOf }: Parsed,
): Committed {
  const prepared = prepare(step, command, input, onBehalfOf)
  const approval = askIfNeeded(prepared)
  const committed = approval
    ? { approvalId: approval.id }
    : { result: command.decide(prepared.act, input, prepared.subject) }
  withdrawSettledItems(step)
  return committed
}

export async function runSqlCommand(
  step: SqlCallerStep,
  command: SqlCommand<unknown, unknown, object>,
  { input, onBehalfOf, heard }: Parsed,
): Promise<Committed> {
  const subject = await command.lock(step, input, heard)
  const right = command.right?.(subject, input)
  const acting = await decide(step, (deciding) =>
    authorizeAct(deciding, command, right, onBehalfOf),
  )
  return { result: await command.run({ ...step, acting }, input, subject) }
}
