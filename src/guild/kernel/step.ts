import type { Clock } from '../../platform/clock.js'
import type { Sql } from '../../platform/database/client.js'
import type { Caller } from './caller.js'
import type { CommandLog } from './command-log.js'
import type { WorkingCopy } from './deciding/working-copy.js'
import type { GuildIdentity } from './guild.js'
import type { Hooks } from './hooks.js'
import type { Admission } from './request.js'
import type { Acting } from './rights.js'

/** What any command works with. */
export interface BaseStep {
  /** This is the moment of the act. It is read from the clock once more, after the subject has been locked. */
  now: Date
  clock: Clock
  admission: Admission
  identity: GuildIdentity
  hooks: Hooks
  commandLog: CommandLog
  /** The ids of what the command has changed. Their inbox items are checked before the commit. */
  changed: Set<string>
  /** The id, outside the guild, of the message that the command passes on. */
  externalMessageId?: string
}

/** What a rule works with. Rules are synchronous: they read and change a working copy. */
export interface Step extends BaseStep {
  copy: WorkingCopy
}

/** The step of a command that an actor sent, before it has been authorized. */
export interface CallerStep extends Step {
  caller: Caller
}

/** The step of an authorized command. */
export interface Act extends CallerStep {
  acting: Acting
}

/** What a rare command works with, which queries as it goes. It reaches a rule through `decide`. */
export interface SqlStep extends BaseStep {
  tx: Sql
}

export interface SqlCallerStep extends SqlStep {
  caller: Caller
}

export interface SqlAct extends SqlCallerStep {
  acting: Acting
}
