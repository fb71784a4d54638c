import type { z } from 'zod'
import type { Clock } from '../../platform/clock.js'
import type { Sql } from '../../platform/database/client.js'
import type { DelegationScope } from '../../platform/database/models.js'
import type { Caller } from './caller.js'
import type { CommandLog } from './command-log.js'
import type { Guild, GuildIdentity } from './guild.js'
import type { Hooks } from './hooks.js'
import type { Reward } from './input.js'
import type { Admission } from './request.js'
import type { Acting, Right } from './rights.js'

/** What any command works with. */
export interface Step {
  tx: Sql
  /** The moment of the act. It moves on once, after the subject has been locked. */
  now: Date
  clock: Clock
  admission: Admission
  identity: GuildIdentity
  hooks: Hooks
  commandLog: CommandLog
  /** The ids of what it has changed, whose inbox items are checked before the commit. */
  changed: Set<string>
  /** The message in a chat that the command comes from. */
  chatMessageId?: string
}

/** The step of a command that an actor sent, before it has been authorized. */
export interface CallerStep extends Step {
  caller: Caller
}

/** The step of an authorized command. */
export interface Act extends CallerStep {
  acting: Acting
}

export interface Terms {
  /** The act in plain words, to follow "wants to". */
  words: string
  /** Changes whenever the act would no longer be the one that was shown. */
  revision?: string | number
  /** What the act commits to. The sum of each group must be within the delegation's limit. */
  rewards?: readonly (readonly (Reward | null | undefined)[])[]
  /** Arguments to store in place of those given, with ids for handles and codes. `id` needs none. */
  resolved?: object
  /** Work on one's own task needs no supervision; a final verdict needs it even when DELEGATED. */
  weight?: 'own work' | 'final'
}

interface Declaration<Input, Heard> {
  /** The name of its mutation, and of its action in the audit trail. */
  name: string
  input: z.ZodType<Input>
  /** The result holds a token or a code. */
  secret?: boolean
  /**
   * Asks another guild before the transaction opens, so that no lock waits for it. Bad news is
   * returned, not thrown, so that a refusal is audited and a replay still works. It is also how a
   * command gets at the server's log.
   */
  consult?(guild: Guild, input: NoInfer<Input>): Promise<Heard>
}

export interface ActorCommand<Input, Subject, Result, Heard = unknown>
  extends Declaration<Input, Heard> {
  /** Who may send it at all. */
  by: 'actor' | 'member' | 'moderator'
  /** What a delegation must hold for an agent to do this for a member. */
  scope?: DelegationScope
  /** It can end the caller's own authority. Two that upgraded a shared lock would deadlock. */
  locksCallerOut?: boolean
  /** A worker may send it although it concerns no party of the worker's. */
  forWorkers?: boolean
  /** Finds and locks what the command acts on. It must change nothing that a refusal should keep. */
  lock(step: CallerStep, input: NoInfer<Input>, heard: NoInfer<Heard>): Promise<Subject>
  /** Who has the right to the subject. Without it the caller acts as itself. */
  right?(subject: NoInfer<Subject>, input: NoInfer<Input>): Right
  /** What a member is shown, and so agrees to. Every command with a scope has it. */
  terms?(subject: NoInfer<Subject>, input: NoInfer<Input>, act: Act): Terms | Promise<Terms>
  run(act: Act, input: NoInfer<Input>, subject: NoInfer<Subject>): Promise<Result>
}

/**
 * A command that no actor sends: a newcomer's, the operator's at the database, the guild's own, or
 * the chat bridge's for someone who has no credential.
 */
export interface OpenCommand<Input, Result, Heard = unknown> extends Declaration<Input, Heard> {
  by: 'anyone' | 'operator' | 'guild' | 'bridge'
  run(step: Step, input: Input, heard: NoInfer<Heard>): Promise<Result>
}

/** A result holds ids and plain values only: it is stored for replays, which load objects afresh. */
export type Command<Result extends object = object> =
  ActorCommand<unknown, unknown, Result> | OpenCommand<unknown, Result>

/** Every command by name. */
export const commands = new Map<string, Command>()

function register<Result extends object>(definition: Command<Result>): Command<Result> {
  if (commands.has(definition.name)) throw new Error(`Two commands are named ${definition.name}`)
  commands.set(definition.name, definition)
  return definition
}

export function command<Input, Subject, Result extends object, Heard>(
  definition: ActorCommand<Input, Subject, Result, Heard>,
): Command<Result> {
  return register(definition)
}

export function openCommand<Input, Result extends object, Heard>(
  definition: OpenCommand<Input, Result, Heard>,
): Command<Result> {
  return register(definition)
}

export function isActorCommand<Result extends object>(
  definition: Command<Result>,
): definition is ActorCommand<unknown, unknown, Result> {
  return 'lock' in definition
}

/** The `lock` of a command that acts on nothing that exists yet. */
export async function nothingToLock(): Promise<void> {}
