import type { Waiting } from '../../platform/database/lock-waits.js'
import type { Caller, Session, Viewer } from './caller.js'
import { WorkingCopy } from './deciding/working-copy.js'
import type { UserError } from './refusal.js'

/** Whether a newcomer may join freely, or needs an invite. */
export type Admission = 'open' | 'invite'

/** One attempt to run a command. */
export interface CommandRequest extends Waiting {
  /** The command's input, with `idempotencyKey` and `onBehalfOf` beside it. */
  args: unknown
  /** The sender's token. A command that no actor sends has none. */
  session?: Session | null
  /** It is 'invite' unless the request says otherwise. */
  admission?: Admission
  /**
   * Called with the sender's rights, each time that an attempt has read them and found the token to
   * work. The attempt still holds its locks, so this must not wait for anything. If it throws, the
   * attempt is rolled back, and the command fails with that error.
   */
  onViewer?: (viewer: Viewer) => void
}

export interface Outcome<Result> {
  result: Result | null
  /** The approval in which the act waits, or waited, for the member. */
  approvalId?: string
  userErrors: UserError[]
  /** The caller as the command read it. It is given only if the command changes no rights. */
  unchangedCaller?: Caller
  /** The working copy that the command has committed. A replay and a rare command have none. */
  copy?: WorkingCopy
}
