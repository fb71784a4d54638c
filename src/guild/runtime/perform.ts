import { NIL as NOBODY } from 'uuid'
import { sendAhead } from '../../platform/database/transaction.js'
import { appendEvents } from '../../platform/events/append.js'
import type { KeyClaim } from '../../platform/idempotency.js'
import { claimKey, type KeyedRequest, storeResult } from '../../platform/idempotency.js'
import { outcomeOfApproval } from '../authority/approvals/outcome.js'
import { admitGuestCommand } from '../authority/guests/admit.js'
import { rememberActor } from '../authority/identity/actor-store.js'
import { admitCaller, tokenEnded } from '../authority/identity/admit-caller.js'
import { runTokenSlices } from '../authority/identity/run-tokens.js'
import type { Caller, Session } from '../kernel/caller.js'
import { isGuest } from '../kernel/caller.js'
import type { AnyDecidedCommand, OpenCommand, SqlCommand } from '../kernel/command.js'
import { type Command, isActorCommand } from '../kernel/command.js'
import type { AuditVerdict } from '../kernel/command-log.js'
import { decide } from '../kernel/deciding/decide.js'
import { Loaded } from '../kernel/deciding/loaded.js'
import { WorkingCopy } from '../kernel/deciding/working-copy.js'
import { Refusal } from '../kernel/refusal.js'
import type { CommandRequest, Outcome } from '../kernel/request.js'
import type { CallerStep, SqlStep } from '../kernel/step.js'
import type { Committed } from './act.js'
import { decideCommand, declaredSlices, runSqlCommand } from './act.js'
import type { Parsed } from './parse-request.js'
import { keyedRequest } from './parse-request.js'
import { withdrawSettledItems } from './withdrawal/withdraw.js'

/** An attempt's step, with what the pipeline learns on the way. */
export interface PipelineStep extends SqlStep {
  caller?: Caller
  lastCopy?: WorkingCopy
  claim?: Promise<KeyClaim>
}

/** How one attempt at an actor's command loads. */
export interface Loading extends Pick<CommandRequest, 'onViewer'> {
  loaded: Loaded
  /** Whether the declared slices go in the first trip, before the sender has been judged. */
  loadsAhead: boolean
}

/** Runs `work` and logs it, unless the key has been used: then the first answer stands. */
async function once(
  step: SqlStep,
  keyed: KeyedRequest | undefined,
  claim: KeyClaim | undefined,
  work: () => Promise<Committed>,
): Promise<Committed> {
  if (claim?.state === 'done') return claim.result as Committed
  if (claim?.state === 'conflict') {
    throw new Refusal(
      'IDEMPOTENCY_CONFLICT',
      'idempotencyKey was first used for another request. Use a new key for each new act.',
      'idempotencyKey',
    )
  }

  const committed = await work()
  if (step.changed.size > 0) await decide(step, withdrawSettledItems)
  if (keyed) await storeResult(step.tx, keyed, committed)
  const verdict: AuditVerdict =
    'result' in committed
      ? { outcome: 'allowed' }
      : { outcome: 'pending', errorCode: 'APPROVAL_REQUIRED' }
  const events = step.commandLog.close(verdict, step.now)
  if (events.length > 0) sendAhead(step.tx, appendEvents(step.tx, events))
  return committed
}

async function performOpen(
  command: OpenCommand<unknown, object>,
  step: SqlStep,
  parsed: Parsed,
): Promise<Committed> {
  const keyed = keyedRequest(command, parsed, NOBODY)
  const claim = keyed && (await claimKey(step.tx, keyed, step.now))
  return once(step, keyed, claim, async () => ({
    result: await command.run(step, parsed.input, parsed.heard),
  }))
}

async function performForActor(
  command: AnyDecidedCommand | SqlCommand<unknown, unknown, object>,
  step: PipelineStep,
  parsed: Parsed,
  session: Session,
  { onViewer, loaded, loadsAhead }: Loading,
): Promise<Committed> {
  const { tx, now } = step
  const keyed = keyedRequest(command, parsed, session.actorId)
  // A guest may not even lock what is out of its sight, so its slices wait until that is checked.
  const declared =
    'decide' in command && !session.isGuest ? declaredSlices(command, parsed, session) : []
  const tokenChecks = runTokenSlices(session)
  const slices = [...declared, ...tokenChecks]
  // These share the first trip. Each statement takes its snapshot after the locks before it.
  const admitted = admitCaller(step, session, command, onViewer)
  step.claim = keyed && claimKey(tx, keyed, now)
  const [caller, claim] = await Promise.all([
    admitted,
    step.claim,
    loadsAhead && loaded.load(slices, { tx, now, unjudgedId: session.credentialId }),
  ])
  rememberActor(loaded, caller)

  const callerStep = Object.assign(step, { caller, externalMessageId: session.externalMessageId })
  return once(step, keyed, claim, async () => {
    step.commandLog.authority.scope = command.scope
    if (isGuest(caller))
      await admitGuestCommand(callerStep, command, parsed.input, parsed.onBehalfOf)
    if (!loadsAhead) await loaded.load(slices, { tx, now, unjudgedId: null })
    if (tokenChecks.some((isLive) => !loaded.get(isLive))) throw tokenEnded()
    if (!('decide' in command)) return runSqlCommand(callerStep, command, parsed)
    const rule = (deciding: CallerStep): Committed => {
      step.lastCopy = deciding.copy
      return decideCommand(deciding, command, parsed)
    }
    return decide(callerStep, rule, loaded)
  })
}

/** Makes one attempt at a command in an open transaction, all but the commit. */
export async function perform(
  command: Command,
  step: PipelineStep,
  parsed: Parsed,
  session: Session | null,
  loading: Loading,
): Promise<Outcome<object>> {
  const committed = await (isActorCommand(command)
    ? performForActor(command, step, parsed, session as Session, loading)
    : performOpen(command, step, parsed))
  if (!('result' in committed)) return outcomeOfApproval(step, committed.approvalId)
  const keepsRights = isActorCommand(command) && command.changesRights === false
  const unchangedCaller = keepsRights ? step.caller : undefined
  return { result: committed.result, userErrors: [], unchangedCaller, copy: step.lastCopy }
}
