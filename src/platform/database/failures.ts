import { z } from 'zod'

const driverError = z.object({ cause: z.object({ originalCode: z.string() }) })
const wrappedDriverError = z.object({ meta: z.object({ driverAdapterError: driverError }) })
const codedError = z.object({ code: z.string() })

/** Prisma reports a SQLSTATE in one place for a statement, and in another for a commit. */
function sqlState(error: unknown): string | undefined {
  const driver =
    wrappedDriverError.safeParse(error).data?.meta.driverAdapterError ??
    driverError.safeParse(error).data
  return driver?.cause.originalCode
}

/** A deadlock or a serialization failure: the transaction was rolled back, and may run again. */
export function isConflict(error: unknown): boolean {
  const state = sqlState(error)
  return state === '40P01' || state === '40001'
}

const UNREACHABLE =
  /^(08...|57P0.|53300|P100[128]|P1017|P2024|P2028|P2037|ECONN\w+|EPIPE|ETIMEDOUT)$/

/** The database is down or too busy, so the same request may work later. */
export function isUnavailable(error: unknown): boolean {
  const codes = [sqlState(error), codedError.safeParse(error).data?.code]
  return codes.some((code) => code !== undefined && UNREACHABLE.test(code))
}
