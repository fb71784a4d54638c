export const USER_ERROR_CODES = {
  INVALID_INPUT: 'An argument is missing, malformed or over a limit.',
  NOT_FOUND: 'There is no such object, or you may not see it.',
  FORBIDDEN: 'You have no right to do this.',
  HANDLE_TAKEN: 'Someone else has that handle.',
  IDEMPOTENCY_CONFLICT: 'The idempotency key was first used with other arguments.',
  SCOPE_MISSING: 'The delegation lacks the scope that this act needs.',
  DELEGATION_INACTIVE: 'The delegation is paused, revoked or expired, or there is none.',
  APPROVAL_REQUIRED: 'The act waits for the approval of the member that it is for.',
  APPROVAL_DENIED: 'The member said no.',
  APPROVAL_EXPIRED: 'The member did not decide in time.',
  INVALID_TRANSITION: 'The object is not in a state that allows this.',
  SEAT_TAKEN: 'No such seat is free.',
  TASK_TAKEN: 'Someone else has the task.',
  NOTHING_READY: 'No task, or for a run no inbox item, is ready for you.',
  NOT_YOUR_TURN: 'A relay is running, and someone else has the floor.',
  STALE: 'The request was made for an earlier attempt or revision.',
  UNKNOWN_CURSOR: 'The cursor is from another history, such as one that a restore has undone.',
  LIMIT_REACHED: 'There may be no more of these.',
  PEER_UNAVAILABLE: 'Another guild did not answer, or not as a guild does.',
} as const

export type UserErrorCode = keyof typeof USER_ERROR_CODES

export interface UserError {
  code: UserErrorCode
  message: string
  field: string[] | null
}

/** An expected "no". Throwing it rolls the command back; its message says what to do next. */
export class Refusal extends Error {
  override name = 'Refusal'
  readonly code: UserErrorCode
  readonly field: string[] | null

  /** `field` is the path to the argument at fault, such as `input.roles.0.count`. */
  constructor(code: UserErrorCode, message: string, field?: string) {
    // No stack trace is taken. Commands build a refusal before each check, nobody reads its trace,
    // and the trace would be most of its cost.
    const { stackTraceLimit } = Error
    Error.stackTraceLimit = 0
    super(message)
    Error.stackTraceLimit = stackTraceLimit
    this.code = code
    this.field = field?.split('.') ?? null
  }

  toUserError(): UserError {
    return { code: this.code, message: this.message, field: this.field }
  }
}

export function notFound(what: string, field: string): Refusal {
  return new Refusal(
    'NOT_FOUND',
    `${field} names no ${what} that you can see. Check it, or look it up again.`,
    field,
  )
}

/**
 * A missing or bad token. It is answered at the top level of a response, and is never audited,
 * because nobody is known to have asked. Its message also closes sockets, which allow 123 bytes for
 * the reason.
 */
export class Unauthenticated extends Error {
  override name = 'Unauthenticated'
}

export function tokenNeeded(): Unauthenticated {
  return new Unauthenticated(
    'This needs a token, sent as "Authorization: Bearer <token>". To get one, read { recruitmentBook { markdown } }.',
  )
}
