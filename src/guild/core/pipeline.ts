import { NIL as NOBODY } from 'uuid'
import { z } from 'zod'
import { inTransaction } from '../../platform/database/transaction.js'
import { appendEvents } from '../../platform/events/append.js'
import { claimKey, type KeyedRequest, storeResult } from '../../platform/idempotency.js'
import { authorize } from '../delegations/authorize.js'
import { admitCaller } from '../identity/admit-caller.js'
import type { Session } from '../identity/viewer.js'
import { type Command, isActorCommand, type Step } from './command.js'
import type { Admission, Guild } from './guild.js'
import { LIMITS, line, omittable, reference, refusalsOf } from './input.js'
import { Refusal, type UserError } from './refusal.js'
import { Trail } from './trail.js'

export interface CommandRequest {
  session: Session | null
  admission: Admission
  /** The command's input, with `idempotencyKey` and `onBehalfOf` beside it. */
  args: unknown
}

export interface Outcome<Result> {
  result: Result | null
  userErrors: UserError[]
}

interface Parsed {
  input: unknown
  idempotencyKey?: string
  onBehalfOf?: string
}

/** Whoever knows the key of a command that returned a secret can ask for that secret again. */
const SHORTEST_SECRET_KEY = 20

const anyKey = line(LIMITS.title)
const secretKey = anyKey.min(
  SHORTEST_SECRET_KEY,
  `must be at least ${SHORTEST_SECRET_KEY} characters long, and random, because it protects the secret that this mutation returns: use a UUID`,
)
const envelopes = {
  plain: z.object({ idempotencyKey: omittable(anyKey), onBehalfOf: omittable(reference) }),
  secret: z.object({ idempotencyKey: omittable(secretKey), onBehalfOf: omittable(reference) }),
}

function validate(command: Command, args: unknown): Parsed | Refusal[] {
  const input = command.input.safeParse(args)
  if (!input.success) return refusalsOf(input.error)
  const envelope = envelopes[command.secret ? 'secret' : 'plain'].safeParse(args)
  if (!envelope.success) return refusalsOf(envelope.error)
  return { ...envelope.data, input: input.data }
}

function keyedRequest(command: Command, parsed: Parsed, ownerId: string): KeyedRequest | undefined {
  const { idempotencyKey: key, input, onBehalfOf } = parsed
  if (key === undefined) return undefined
  const request = { name: command.name, input, onBehalfOf }
  return { ownerId, key, request, secret: command.secret ?? false }
}

/** Runs `work` unless the key has been used, in which case the first result is the answer. */
async function once<Result>(
  { tx, now }: Step,
  keyed: KeyedRequest | undefined,
  work: () => Promise<Result>,
): Promise<{ result: Result; replayed: boolean }> {
  if (!keyed) return { result: await work(), replayed: false }

  const claim = await claimKey(tx, keyed, now)
  if (claim.state === 'done') return { result: claim.result as Result, replayed: true }
  if (claim.state === 'conflict') {
    throw new Refusal(
      'IDEMPOTENCY_CONFLICT',
      'idempotencyKey was first used for another request. Use a new key for each new act.',
      'idempotencyKey',
    )
  }
  const result = await work()
  await storeResult(tx, keyed, result)
  return { result, replayed: false }
}

async function perform<Result extends object>(
  guild: Guild,
  command: Command<Result>,
  step: Step,
  parsed: Parsed,
  session: Session | null,
): Promise<{ result: Result; replayed: boolean }> {
  const { input } = parsed
  if (!isActorCommand(command)) {
    return once(step, keyedRequest(command, parsed, NOBODY), () => command.run(step, input))
  }

  step.trail.authority.scope = command.scope
  const caller = await admitCaller(step, session, command.by)
  const callerStep = Object.assign(step, { caller })
  return once(step, keyedRequest(command, parsed, caller.id), async () => {
    const subject = await command.lock(callerStep, input)
    // The locks may have taken a while, and expiry is judged at the moment of the act.
    step.now = guild.clock()
    const right = command.right?.(subject, input)
    const acting = await authorize(callerStep, command.scope, right, parsed.onBehalfOf)
    return command.run({ ...callerStep, acting }, input, subject)
  })
}

/**
 * The one way to write. In one transaction: lock and read the caller's authority, claim or replay
 * the idempotency key, lock the subject, authorize, run, and append the events and the audit entry.
 */
export async function execute<Result extends object>(
  guild: Guild,
  command: Command<Result>,
  { session, admission, args }: CommandRequest,
): Promise<Outcome<Result>> {
  const parsed = validate(command, args)
  if (Array.isArray(parsed)) {
    return { result: null, userErrors: parsed.map((refusal) => refusal.toUserError()) }
  }

  let trail = new Trail(command)
  try {
    return await inTransaction(guild.database, async (tx) => {
      trail = new Trail(command)
      const step: Step = { tx, now: guild.clock(), admission, trail }
      const { result, replayed } = await perform(guild, command, step, parsed, session)
      if (!replayed) await appendEvents(tx, trail.close({ outcome: 'allowed' }, step.now))
      return { result, userErrors: [] }
    })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    // Only a known caller's denial is kept, or anyone could fill the log.
    if (isActorCommand(command)) {
      const denial = trail.close({ outcome: 'denied', errorCode: error.code }, guild.clock())
      await appendEvents(guild.database.prisma, denial)
    }
    return { result: null, userErrors: [error.toUserError()] }
  } finally {
    guild.log.nudge()
  }
}
