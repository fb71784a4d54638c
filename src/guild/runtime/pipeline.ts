import type { Sql } from '../../platform/database/client.js'
import type { Waiting } from '../../platform/database/lock-waits.js'
import type { SharedWork } from '../../platform/database/shared-transactions.js'
import { NOT_DONE } from '../../platform/database/shared-transactions.js'
import { inTransaction } from '../../platform/database/transaction.js'
import { appendEvents } from '../../platform/events/append.js'
import { releaseKey } from '../../platform/idempotency.js'
import { checkCaller } from '../authority/identity/admit-caller.js'
import type { Session } from '../kernel/caller.js'
import { type Command, isActorCommand } from '../kernel/command.js'
import { CommandLog } from '../kernel/command-log.js'
import { Loaded } from '../kernel/deciding/loaded.js'
import type { Guild } from '../kernel/guild.js'
import { Refusal, tokenNeeded, Unauthenticated } from '../kernel/refusal.js'
import type { CommandRequest, Outcome } from '../kernel/request.js'
import { declaredSlices } from './act.js'
import type { Parsed } from './parse-request.js'
import { keyedRequest, validate } from './parse-request.js'
import type { PipelineStep } from './perform.js'
import { perform } from './perform.js'
import { CannotShare, canShare, LoadedAmongOthers } from './sharing.js'

/** A validated request, which may have to be performed more than once before it commits. */
interface Attempt extends Pick<CommandRequest, 'onViewer'> {
  command: Command
  parsed: Parsed
  session: Session | null
  newStep(tx: Sql): PipelineStep
}

function performAlone({ database }: Guild, attempt: Attempt, tx: Sql): Promise<Outcome<object>> {
  const { command, parsed, session, onViewer } = attempt
  // A replay, or a caller who is refused, needs no lock of the load. So while some lock is held
  // for long, the load waits until they have been told apart.
  const loading = { onViewer, loaded: new Loaded(), loadsAhead: !database.lockWaits.hasLines }
  return perform(command, attempt.newStep(tx), parsed, session, loading)
}

/** These are thrown before a command has sent any write but the claim of its key. */
function leavesNoWrite(error: unknown): boolean {
  return (
    error instanceof CannotShare || error instanceof Refusal || error instanceof Unauthenticated
  )
}

/**
 * Tries a command in one transaction with those that arrive at the same moment. If it is refused
 * there, it is not done, and gets its refusal when it runs alone.
 */
function performAmongOthers(
  { sharedTransactions }: Guild,
  attempt: Attempt,
  session: Session,
): Promise<Outcome<object> | typeof NOT_DONE> {
  const { command, parsed, onViewer } = attempt
  const work: SharedWork<Outcome<object>> = async (tx, taken) => {
    const step = attempt.newStep(tx)
    const loading = { onViewer, loaded: new LoadedAmongOthers(taken), loadsAhead: true }
    try {
      return await perform(command, step, parsed, session, loading)
    } catch (error) {
      if (!leavesNoWrite(error)) throw error
      const keyed = keyedRequest(command, parsed, session.actorId)
      if (keyed && (await step.claim)?.state === 'claimed') releaseKey(tx, keyed)
      return NOT_DONE
    }
  }
  return sharedTransactions.run(work)
}

/** Commits a command together with others if it is an everyday one, and otherwise alone. */
function commit(guild: Guild, attempt: Attempt, waiting: Waiting): Promise<Outcome<object>> {
  const { database, sharedTransactions } = guild
  const { command, parsed, session } = attempt
  const alone = (): Promise<Outcome<object>> =>
    inTransaction(database, (tx) => performAlone(guild, attempt, tx), waiting)
  if (!('decide' in command) || command.changesRights !== false) return alone()
  if (!session || session.isGuest || database.lockWaits.hasLines) return alone()
  const slices = declaredSlices(command, parsed, session)
  if (!canShare(slices)) return alone()

  // One sender's commands count against the same limits and may have the same key, so they never share.
  const parties = slices.filter(({ reader }) => reader.locks === 'party').map(({ key }) => key)
  return sharedTransactions.needing([session.rootId, ...parties], async (isUncontended) => {
    const { inTurn = (turn) => turn() } = waiting
    const shared = isUncontended
      ? await inTurn(() => performAmongOthers(guild, attempt, session))
      : NOT_DONE
    return shared === NOT_DONE ? alone() : shared
  })
}

/**
 * Runs a command in a transaction. It locks and reads the caller's authority, claims or replays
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
    const newStep = (tx: Sql): PipelineStep => {
      commandLog = new CommandLog(command)
      return { tx, now: clock(), clock, admission, identity, hooks, commandLog, changed: new Set() }
    }
    const attempt = { command, parsed, session, onViewer, newStep }
    return (await commit(guild, attempt, waiting)) as Outcome<Result>
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    // Only a known caller's denial is kept, or anyone could fill the log.
    if (isActorCommand(command)) {
      const denial = commandLog.close({ outcome: 'denied', errorCode: error.code }, clock())
      await appendEvents(database.prisma, denial)
    }
    return { result: null, userErrors: [error.toUserError()] }
  } finally {
    if (!commandLog.leavesNoEntry) log.nudge()
  }
}
