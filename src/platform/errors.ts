/**
 * A fault that the person running the server can put right. It is printed as one line, with no
 * stack.
 */
export class SetupError extends Error {
  override name = 'SetupError'
}

/** Returns only the message, since a library's error can hold the request that caused it. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
