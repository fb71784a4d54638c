import { NIL as NOBODY } from 'uuid'
import type { Sql } from '../../platform/database/client.js'
import { inTransaction, sendAhead } from '../../platform/database/transaction.js'
import { appendEvents } from '../../platform/events/append.js'
import { claimKey, type KeyedRequest, storeResult } from '../../platform/idempotency.js'
import { outcomeOfApproval } from '../authority/approvals/outcome.js'
import { askIfNeeded } from '../authority/approvals/supervise.js'
import { admitCaller, checkCaller } from '../authority/identity/admit-caller.js'
import { prepare } from '../authority/prepare-act.js'
import type { Caller, Session } from '../kernel/caller.js'
import { type Command, isActorCommand, type Step } from '../kernel/command.js'
import { type AuditVerdict, CommandLog } from '../kernel/command-log.js'
import { envelope, secretEnvelope } from '../kernel/envelope.js'
import type { Guild } from '../kernel/guild.js'
import { refusalsOf } from '../kernel/input.js'
import { Refusal, tokenNeeded } from '../kernel/refusal.js'
import type { CommandRequest, Outcome } from '../kernel/request.js'
import { withdrawSettledItems } from './withdrawal/withdraw.js'

interface Parsed {
  input: unknown
  idempotencyKey?: string
  onBehalfOf?: string
  /** What the command's `consult` returned. */
  heard?: unknown
}

function validate(command: Command, args: unknown): Parsed | Refusal[] {
  const input = command.input.safeParse(args)
  const common = (command.secret ? secretEnvelope : envelope).safeParse(args)
  if (input.success && common.success) return { ...common.data, input: input.data }
  return [input, common].flatMap(({ error }) => (error ? refusalsOf(error) : []))
}

function keyedRequest(command: Command, parsed: Parsed, ownerId: string): KeyedRequest | undefined {
  const { idempotencyKey: key, input, onBehalfOf } = parsed
  if (key === undefined) return undefined
  const request = { name: command.name, input, onBehalfOf }
  return { ownerId, key, request, secret: command.secret ?? false }
}

/** What a command that committed leaves under its idempotency key. */
type Committed = { result: object } | { approvalId: string }

/** Runs `work` and logs it, unless the key has been used: then the first answer stands. */
async function once(
  step: Step,
  keyed: KeyedRequest | undefined,
  work: () => Promise<Committed>,
): Promise<Committed> {
  const claim = keyed && (await claimKey(step.tx, keyed, step.now))
  if (claim?.state === 'done') return claim.result as Committed
  if (claim?.state === 'conflict') {
    throw new Refusal(
      'IDEMPOTENCY_CONFLICT',
      'idempotencyKey was first used for another request. Use a new key for each new act.',
      'idempotencyKey',
    )
  }

  const committed = await work()
  await withdrawSettledItems(step)
  if (keyed) await storeResult(step.tx, keyed, committed)
  const verdict: AuditVerdict =
    'result' in committed
      ? { outcome: 'allowed' }
      : { outcome: 'pending', errorCode: 'APPROVAL_REQUIRED' }
  const events = step.commandLog.close(verdict, step.now)
  sendAhead(step.tx, appendEvents(step.tx, events))
  return committed
}

async function perform(
  command: Command,
  step: Step,
  parsed: Parsed,
  session: Session | null,
  onViewer: CommandRequest['onViewer'],
): Promise<Committed> {
  const { input, onBehalfOf, heard } = parsed
  if (!isActorCommand(command)) {
    return once(step, keyedRequest(command, parsed, NOBODY), async () => ({
      result: await command.run(step, input, heard),
    }))
  }

  const caller = await admitCaller(step, session, command, onViewer)
  const callerStep = Object.assign(step, { caller, externalMessageId: session?.externalMessageId })
  return once(step, keyedRequest(command, parsed, caller.id), async () => {
    const prepared = await prepare(callerStep, command, input, onBehalfOf, heard)
    const approval = await askIfNeeded(prepared)
    if (approval) return { approvalId: approval.id }
    return { result: await command.run(prepared.act, input, prepared.subject) }
  })
}

/**
 * Runs a command in one transaction. It locks and reads the caller's authority, claims or replays
 * the idempotency key, locks the subject, and authorizes. Then it runs the command or asks the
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
      const step: Step & { caller?: Caller } = {
        tx,
        now: clock(),
        clock,
        admission,
        identity,
        hooks,
        commandLog,
        changed: new Set(),
      }
      const committed = await perform(command, step, parsed, session, onViewer)
      if (!('result' in committed)) return outcomeOfApproval(step, committed.approvalId)
      const keepsRights = isActorCommand(command) && command.changesRights === false
      const unchangedCaller = keepsRights ? step.caller : undefined
      return { result: committed.result, userErrors: [], unchangedCaller }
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
