import type { ArgBuilder, FieldMap, FieldRef, InputFieldMap } from '@pothos/core'
import type { Session } from '../caller.js'
import { type Command, isActorCommand } from '../command.js'
import { withoutMutations } from '../plain-words.js'
import { USER_ERROR_CODES, type UserError } from '../refusal.js'
import type { Outcome } from '../request.js'
import { builder, enumType, type Types } from './builder.js'
import { findAll, optionalLink } from './entities.js'
import type { EntityName } from './shapes.js'

export const UserErrorCode = enumType(
  'UserErrorCode',
  'Why a mutation was refused. Expect new values.',
  USER_ERROR_CODES,
)

builder.objectType('UserError', {
  description: 'An expected refusal. The message says what to do next; clients match on the code.',
  fields: (t) => ({
    code: t.expose('code', { type: UserErrorCode, description: 'The kind of refusal.' }),
    message: t.exposeString('message', { description: 'What was wrong, and what to do.' }),
    plainMessage: t.string({
      description: 'The message for a person, without the names of the mutations that it advises.',
      resolve: (error) => withoutMutations(error.message),
    }),
    field: t.exposeStringList('field', {
      nullable: true,
      description: 'The path to the argument at fault, if one is.',
    }),
  }),
})

type Payload = Outcome<Record<string, unknown>>

/** Makes a payload's field out of one value of a command's result. */
export type PayloadField<Value> = (
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, Payload>,
  read: (payload: Payload) => Value | undefined,
) => FieldRef<Types>

/** The kinds of field that a payload can have. After a refusal each is null, empty or false. */
export const returns = {
  entity:
    (type: EntityName, description: string): PayloadField<string | null> =>
    (t, read) =>
      optionalLink(t, type, read, description),
  entities:
    (type: EntityName, description: string): PayloadField<string[]> =>
    (t, read) =>
      t.field({
        type: [type],
        description,
        resolve: (payload, _args, context) => findAll(context, type, read(payload) ?? []),
      }),
  string:
    (description: string): PayloadField<string | null> =>
    (t, read) =>
      t.string({ nullable: true, description, resolve: read }),
  int:
    (description: string): PayloadField<number | null> =>
    (t, read) =>
      t.int({ nullable: true, description, resolve: read }),
  time:
    (description: string): PayloadField<string> =>
    (t, read) =>
      t.field({
        type: 'DateTime',
        nullable: true,
        description,
        resolve(payload) {
          const time = read(payload)
          return time ? new Date(time) : null
        },
      }),
  enums:
    <Value>(
      type: PothosSchemaTypes.EnumRef<Types, Value>,
      description: string,
    ): PayloadField<Value[]> =>
    (t, read) =>
      t.field({ type: [type], description, resolve: (payload) => (read(payload) ?? []) as never }),
  flag:
    (description: string): PayloadField<boolean> =>
    (t, read) =>
      t.boolean({ description, resolve: (payload) => read(payload) ?? false }),
}

interface MutationOptions<Result> {
  description: string
  args?(arg: ArgBuilder<Types>): InputFieldMap
  payload: { [Key in keyof Result]?: PayloadField<Result[Key]> }
  /** For a mutation that signs its caller in: the payload is read as the new identity. */
  signsIn?(result: Result): Session | undefined
  /** For a command that commits and still has bad news, such as an approval that failed. */
  errorsOf?(result: Result): UserError[]
}

function payloadType(
  name: string,
  scoped: boolean,
  declared: Record<string, PayloadField<never> | undefined>,
): PothosSchemaTypes.ObjectRef<Types, Payload> {
  const typeName = `${name.charAt(0).toUpperCase()}${name.slice(1)}Payload`
  return builder.objectRef<Payload>(typeName).implement({
    description: `What \`${name}\` returns.`,
    fields(t) {
      const fields: FieldMap = {}
      for (const [key, makeField] of Object.entries(declared)) {
        if (makeField) fields[key] = makeField(t, (payload) => payload.result?.[key] as never)
      }
      if (scoped) {
        fields.approval = optionalLink(
          t,
          'Approval',
          (payload) => payload.approvalId,
          'With APPROVAL_REQUIRED, what the member has been asked.',
        )
      }
      fields.userErrors = t.expose('userErrors', {
        type: ['UserError'],
        description: 'Why it was refused. Empty if it was done.',
      })
      return fields
    },
  })
}

function conventionalArgs(arg: ArgBuilder<Types>, scoped: boolean): InputFieldMap {
  const idempotencyKey = arg.string({
    description: 'A UUID of your choosing. A retry with the same key returns the first result.',
  })
  const onBehalfOf = arg.id({
    description:
      'The member to act for. Something that is already held is always acted on for the member it is held for.',
  })
  return scoped ? { onBehalfOf, idempotencyKey } : { idempotencyKey }
}

/** Offers a command as the mutation of the same name, with the arguments that all of them have. */
export function mutation<Result extends object>(
  command: Command<Result>,
  options: MutationOptions<NoInfer<Result>>,
): void {
  const scope = isActorCommand(command) ? command.scope : undefined
  const declared = options.payload as Record<string, PayloadField<never>>
  const type = payloadType(command.name, scope !== undefined, declared)

  builder.mutationField(command.name, (t) =>
    t.field({
      type,
      description: scope ? `${options.description} Scope: ${scope}.` : options.description,
      args: { ...options.args?.(t.arg), ...conventionalArgs(t.arg, scope !== undefined) },
      async resolve(_root, args, context) {
        const { guild, session, admission, patience } = context
        const outcome = await guild.execute(command, {
          session,
          admission,
          args,
          patience,
          inTurn: (attempt) => context.inTurn('mutations', attempt),
        })
        if (outcome.unchangedCaller) context.carryOn(outcome.unchangedCaller)
        else await context.refresh((outcome.result && options.signsIn?.(outcome.result)) ?? session)
        const userErrors =
          (outcome.result && options.errorsOf?.(outcome.result)) ?? outcome.userErrors
        if (userErrors[0]) guild.metrics.refusals.inc({ code: userErrors[0].code })
        return { ...outcome, userErrors } as Payload
      },
    }),
  )
}
