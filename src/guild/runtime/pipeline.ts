import { NIL as NOBODY } from 'uuid'
import type { Sql } from '../../platform/database/client.js'
import { inTransaction, sendAhead } from '../../platform/database/transaction.js'
import { appendEvents } from '../../platform/events/append.js'
import type { KeyClaim } from '../../platform/idempotency.js'
import { claimKey, type KeyedRequest, storeResult } from '../../platform/idempotency.js'
import { outcomeOfApproval } from '../authority/approvals/outcome.js'
import { admitGuestCommand } from '../authority/guests/admit.js'
import { rememberActor } from '../authority/identity/actor-store.js'
import { admitCaller, checkCaller } from '../authority/identity/admit-caller.js'
import type { Caller, Session } from '../kernel/caller.js'
import { isGuest } from '../kernel/caller.js'
import type {
  AnyDecidedCommand,
  CallerStep,
  OpenCommand,
  SqlCommand,
  SqlStep,
} from '../kernel/command.js'
import { type Command, isActorCommand } from '../kernel/command.js'
import { type AuditVerdict, CommandLog } from '../kernel/command-log.js'
import { decide } from '../kernel/deciding/decide.js'
import { Loaded } from '../kernel/deciding/loaded.js'
import { WorkingCopy } from '../kernel/deciding/working-copy.js'
import type { Guild } from '../kernel/guild.js'
import { Refusal, tokenNeeded } from '../kernel/refusal.js'
import type { CommandRequest, Outcome } from '../kernel/request.js'
import type { Committed } from './act.js'
import { decideCommand, declaredSlices, runSqlCommand } from './act.js'
import type { Parsed } from './parse-request.js'
import { keyedRequest, validate } from './parse-request.js'
import { withdrawSettledItems } from './withdrawal/withdraw.js'

/** An attempt's step, with what the pipeline learns on the way. */
type PipelineStep = SqlStep & { caller?: Caller; lastCopy?: WorkingCopy }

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
  sendAhead(step.tx, appendEvents(step.tx, events))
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
  { onViewer, loadsAhead }: Pick<CommandRequest, 'onViewer'> & { loadsAhead: boolean },
): Promise<Committed> {
  const { tx, now } = step
  const keyed = keyedRequest(command, parsed, session.actorId)
  const loaded = new Loaded()
  // A guest may not even lock what is out of its sight, so its slices wait until that is checked.
  const slices =
    'decide' in command && !session.isGuest ? declaredSlices(command, parsed, session) : []
  // These share the first trip. Each statement takes its snapshot after the locks before it.
  const [caller, claim] = await Promise.all([
    admitCaller(step, session, command, onViewer),
    keyed && claimKey(tx, keyed, now),
    loadsAhead && loaded.load(slices, { tx, now, unjudgedId: session.credentialId }),
  ])
  rememberActor(loaded, caller)

  const callerStep = Object.assign(step, { caller, externalMessageId: session.externalMessageId })
  return once(step, keyed, claim, async () => {
    step.commandLog.authority.scope = command.scope
    if (isGuest(caller))
      await admitGuestCommand(callerStep, command, parsed.input, parsed.onBehalfOf)
    if (!('decide' in command)) return runSqlCommand(callerStep, command, parsed)
    if (!loadsAhead) await loaded.load(slices, { tx, now, unjudgedId: null })
    const rule = (deciding: CallerStep): Committed => {
      step.lastCopy = deciding.copy
      return decideCommand(deciding, command, parsed)
    }
    return decide(callerStep, rule, loaded)
  })
}

/**
 * Runs a command in one transaction. It locks and reads the caller's authority, claims or replays
 * the idempotency key, loads the subject, and authorizes. Then it decides the command or asks the
 * member, withdraws the inbox items that this has settled, and appends the events and the audit
 * entry.
 */
export async function execute<Result extends object>(
  guild: Guild,
  command: Command<Result>,
  { session = null, admission = 'invite', args, onViewer, ...waiting }: CommandRequest,
): Promise<Outcome<Result>> {
  if (!session && isActorCommand(command)) throw tokenNeeded()
  const parsed = validate(command, args)
  if (Array.isArray(parsed)) {
    return { result: null, userErrors: parsed.map((refusal) => refusal.toUserError()) }
  }

  const { database, log, clock, identity, hooks } = guild
  let commandLog = new CommandLog(command)
  try {
    if (command.consult) {
      // The caller is checked first, so that nobody who may not send the command can make the guild
      // call out. The check is made again in the transaction.
      if (isActorCommand(command)) {
        await checkCaller({ tx: database.prisma, now: clock(), commandLog }, session, command)
      }
      const consult = async (): Promise<unknown> => command.consult?.(guild, parsed.input)
      parsed.heard = await (waiting.inTurn ? waiting.inTurn(consult) : consult())
    }
    const work = async (tx: Sql): Promise<Outcome<object>> => {
      commandLog = new CommandLog(command)
      const step: PipelineStep = {
        tx,
        now: clock(),
        clock,
        admission,
        identity,
        hooks,
        commandLog,
        changed: new Set(),
      }
      // A replay, or a caller who is refused, needs no lock of the load. So while some lock is held
      // for long, the load waits until they have been told apart.
      const loadsAhead = !database.lockWaits.hasLines
      const committed = await (isActorCommand(command)
        ? performForActor(command, step, parsed, session as Session, { onViewer, loadsAhead })
        : performOpen(command, step, parsed))
      if (!('result' in committed)) return outcomeOfApproval(step, committed.approvalId)
      const keepsRights = isActorCommand(command) && command.changesRights === false
      const unchangedCaller = keepsRights ? step.caller : undefined
      return { result: committed.result, userErrors: [], unchangedCaller, copy: step.lastCopy }
    }
    return (await inTransaction(database, work, waiting)) as Outcome<Result>
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    // Only a known caller's denial is kept, or anyone could fill the log.
    if (isActorCommand(command)) {
      const denial = commandLog.close({ outcome: 'denied', errorCode: error.code }, clock())
      await appendEvents(database.prisma, denial)
    }
    return { result: null, userErrors: [error.toUserError()] }
  } finally {
    log.nudge()
  }
}
