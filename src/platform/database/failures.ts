import { z } from 'zod'

const driverFailure = z.object({ kind: z.string().optional(), originalCode: z.string().optional() })
const driverError = z.object({ cause: driverFailure })
const wrappedDriverError = z.object({ meta: z.object({ driverAdapterError: driverError }) })
const codedError = z.object({ code: z.string() })

/** Prisma reports the driver's failure in one place for a statement, and in another for a commit. */
function failureOf(error: unknown): z.output<typeof driverFailure> {
  const driver =
    wrappedDriverError.safeParse(error).data?.meta.driverAdapterError ??
    driverError.safeParse(error).data
  return driver?.cause ?? {}
}

function stateOf(error: unknown): string | undefined {
  return failureOf(error).originalCode ?? codedError.safeParse(error).data?.code
}

/**
 * Whether it is a deadlock or a serialization failure. The transaction was then rolled back, and
 * may run again.
 */
export function isConflict(error: unknown): boolean {
  const state = stateOf(error)
  return state === '40P01' || state === '40001'
}

/**
 * Whether the disk is full or the database is read-only, as hosted ones become when their disk is
 * full.
 */
export function cannotWrite(error: unknown): boolean {
  const state = stateOf(error)
  return state === '53100' || state === '25006'
}

/** Whether PostgreSQL refused a value, a broken constraint or a row that is too large. */
export function isRejectedWrite(error: unknown): boolean {
  return /^(22|23|54)...$/.test(stateOf(error) ?? '')
}

export function isLockTimeout(error: unknown): boolean {
  return stateOf(error) === '55P03'
}

/** Whether a statement failed only because an earlier one in its transaction had failed. */
export function followsFailure(error: unknown): boolean {
  return stateOf(error) === '25P02'
}

/**
 * The codes for an unavailable database. In order, they come from PostgreSQL and `LockHeld`, from
 * Prisma, from its adapter, and from the operating system.
 */
const UNREACHABLE = [
  /^(08...|57P0.|57014|53[123]00|55P03|25006|25P03|UNAVAILABLE)$/,
  /^(P100[128]|P1017|P2024|P2028|P2037)$/,
  /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/,
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/,
]

/** The driver gives its own errors no code, so they are recognised by their message. */
const CONNECTION_LOST =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying to connect|Client .* is not queryable)/

/**
 * Whether the database is down, too busy or out of room, so that the same request may work later.
 */
export function isUnavailable(error: unknown): boolean {
  if (error instanceof Error && CONNECTION_LOST.test(error.message)) return true
  const { kind, originalCode } = failureOf(error)
  const codes = [kind, originalCode, codedError.safeParse(error).data?.code]
  return codes.some((code) => UNREACHABLE.some((pattern) => pattern.test(code ?? '')))
}
