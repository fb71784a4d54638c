import type { DelegationScope } from '../../platform/database/models.js'
import type { Caller } from '../kernel/caller.js'
import type { ActorCommand, AnyActorCommand } from '../kernel/command.js'
import { builder, enumType } from '../kernel/graphql/builder.js'
import type { Context } from '../kernel/graphql/context.js'
import type { Objects, Shapes } from '../kernel/graphql/shapes.js'
import { Refusal } from '../kernel/refusal.js'
import { type Claim, claimOn, delegatorOf, isUsableBy } from './delegations/authorize.js'
import { requirePassportScope } from './guests/authority.js'
import { requireKindOfSender } from './identity/admit-caller.js'
import { keepWorkerInBounds, type SubjectLinks } from './workers/bounds.js'

// The field `viewerActions` lists the mutations that a viewer could send for an object. It holds no
// rule of its own. It reads in batches what each command would lock, and then makes the command's own
// checks: its declared sender, right and scope, and the guards that its `run` calls.

const PROMISE =
  'The mutations of this enum that your rights and its state allow you to send for it now, without `onBehalfOf`. ' +
  'For an agent that acts for a member, the delegation is in force and has the scope, but the act may still wait for approval. ' +
  'A listed one can still be refused for its arguments, for a limit, for the authority of another side, or after a change. ' +
  'Empty for an observer.'

/** What the actions of one object are judged by. */
export interface Facts {
  links: SubjectLinks
}

/** A viewer who has the right to an action, as a command's guards want to know them. */
export interface Attempt extends Claim {
  caller: Caller
  now: Date
}

export interface Action<Known> {
  command: AnyActorCommand
  subject: (facts: Known, caller: Caller) => unknown
  guard?: (facts: Known, attempt: Attempt) => unknown
  note?: string
}

/**
 * Declares a command as an action on an object.
 *
 * @param subject Gives as much of what the command's `lock` returns as its `right` reads.
 * @param guard Calls the guards of the command's `run` that do not depend on its arguments.
 * @param note Says in the schema which arguments the action is meant with.
 */
export function action<Known, Input, Subject, Result extends object, Heard>(
  command: ActorCommand<Input, Subject, Result, Heard>,
  subject: (facts: Known, caller: Caller) => Partial<NoInfer<Subject>>,
  guard?: (facts: NoInfer<Known>, attempt: Attempt) => unknown,
  note?: string,
): Action<Known> {
  return { command, subject, guard, note }
}

/** Leaves an action out. It is for a condition that the command meets by a query or a write. */
export function onlyIf(condition: boolean): asserts condition {
  if (!condition) throw new Refusal('FORBIDDEN', 'This is not possible now. Choose another action.')
}

/** Leaves an action out unless the passport or the delegation behind the attempt has the scope. */
export function requireScope({ caller, holding, now }: Attempt, scope?: DelegationScope): void {
  requirePassportScope(caller, scope)
  const memberId = delegatorOf(caller, holding)
  if (!memberId) return
  const delegation = caller.delegations.find((each) => each.memberId === memberId)
  const hasScope = !scope || delegation?.scopes.includes(scope) === true
  onlyIf(delegation !== undefined && isUsableBy(caller, delegation, now) && hasScope)
}

function isAllowed<Known extends Facts>(
  { command, subject, guard }: Action<Known>,
  facts: Known,
  { caller, now }: Pick<Attempt, 'caller' | 'now'>,
): boolean {
  try {
    requireKindOfSender(caller, command)
    const found = subject(facts, caller)
    const right = command.right?.(found, {})
    keepWorkerInBounds(caller, facts.links, command, right)
    const attempt = { ...claimOn(caller, right), caller, now }
    requireScope(attempt, command.scope)
    guard?.(facts, attempt)
    return true
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** The enum value of `taskSendBack` is TASK_SEND_BACK. */
function enumValueOf({ command }: { command: { name: string } }): string {
  return command.name.replace(/[A-Z]/g, '_$&').toUpperCase()
}

/**
 * Gives a type its field `viewerActions`. `load` must read through the context's batches, and may
 * return null for an object on which nothing can be done.
 */
export function viewerActionsOf<Name extends keyof Objects | 'Actor', Known extends Facts>(
  typeName: Name,
  load: (context: Context, row: Shapes[Name], caller: Caller) => Promise<Known | null>,
  actions: Action<Known>[],
): void {
  const meanings = actions.map((each) => {
    const meaning = `\`${each.command.name}\`${each.note ? `, ${each.note}` : ''}.`
    return [enumValueOf(each), meaning] as const
  })
  const type = enumType(
    `${typeName}ViewerAction`,
    `A mutation that \`${typeName}.viewerActions\` can list. Expect new values.`,
    Object.fromEntries(meanings),
  )

  async function resolve(row: unknown, _args: object, context: Context): Promise<string[]> {
    const caller = context.me
    if (!caller || context.viewer?.suspended) return []
    // Judging every action takes far longer than a plain value does, even where nothing is read.
    context.budget?.countLookUp()
    context.budget?.throwIfSpent()
    const facts = await load(context, row as Shapes[Name], caller)
    if (!facts) return []
    const now = context.guild.clock()
    return actions.filter((each) => isAllowed(each, facts, { caller, now })).map(enumValueOf)
  }

  const field = { description: PROMISE, resolve }
  const name: keyof Objects | 'Actor' = typeName
  if (name === 'Actor') {
    builder.interfaceField(name, 'viewerActions', (t) => t.field({ ...field, type: [type] }))
  } else {
    builder.objectField(name, 'viewerActions', (t) => t.field({ ...field, type: [type] }))
  }
}
