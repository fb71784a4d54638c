import type { FieldMap } from '@pothos/core'
import { type Command, commands, isActorCommand, type Mutation } from '../command.js'
import { envelope } from '../envelope.js'
import { withoutMutations } from '../plain-words.js'
import { USER_ERROR_CODES } from '../refusal.js'
import { type ArgumentsByName, argumentsOf } from './arguments.js'
import { builder, enumType, type Types } from './builder.js'
import { optionalLink, primeBriefly } from './entities.js'
import { addInputTypes, inputFields } from './input-types.js'
import type { Payload, PayloadField } from './payload.js'
import { runCommand } from './run-command.js'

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

/** Every mutation takes `idempotencyKey`. Only one that can act for a member takes `onBehalfOf`. */
function envelopeArguments(command: Command): ArgumentsByName {
  const { scope, onBehalfOfDescription } = isActorCommand(command) ? command : {}
  if (onBehalfOfDescription) {
    const onBehalfOf = envelope.shape.onBehalfOf.describe(onBehalfOfDescription)
    return argumentsOf(envelope.extend({ onBehalfOf }), command.name)
  }
  return argumentsOf(scope ? envelope : envelope.omit({ onBehalfOf: true }), command.name)
}

function addMutation(command: Command & Mutation<object>): void {
  const declaredArgs = {
    ...argumentsOf(command.input, command.name),
    ...envelopeArguments(command),
  }
  addInputTypes(declaredArgs)
  const scope = isActorCommand(command) ? command.scope : undefined
  const declared = command.payload as Record<string, PayloadField<never>>
  const type = payloadType(command.name, scope !== undefined, declared)

  builder.mutationField(command.name, (t) =>
    t.field({
      type,
      description: scope ? `${command.description} Scope: ${scope}.` : command.description,
      args: inputFields(declaredArgs, (options) => t.arg(options)),
      async resolve(_root, args, context) {
        const { guild, session } = context
        const outcome = await runCommand(context, command, args)
        if (outcome.unchangedCaller) {
          context.reuseCaller(outcome.unchangedCaller)
          primeBriefly(context, 'Actor', outcome.unchangedCaller)
        } else {
          await context.refresh((outcome.result && command.signsIn?.(outcome.result)) ?? session)
        }
        const userErrors =
          (outcome.result && command.errorsOf?.(outcome.result)) ?? outcome.userErrors
        if (userErrors[0]) guild.metrics.refusals.inc({ code: userErrors[0].code })
        return { ...outcome, userErrors } as Payload
      },
    }),
  )
}

/** Offers each command that has a payload as the mutation of the same name. */
export function addMutations(): void {
  for (const command of commands.values()) {
    if ('payload' in command) addMutation(command)
  }
}
