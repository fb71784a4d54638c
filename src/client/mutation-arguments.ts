import {
  type Declarations,
  enumValues,
  inputTypes,
  mutationDeclarations,
} from './generated/inputs.js'
import { mutations } from './generated/operations.js'
import type { Operation } from './operation.js'

// What the schema says of each mutation's arguments, for the command line and MCP. Neither shows its
// users the `input` wrapper, so the fields of `input` count here as arguments of the mutation itself.

export type MutationName = keyof typeof mutations

type TypesOf<Name extends MutationName> = NonNullable<(typeof mutations)[Name]['types']>

export type PayloadOf<Name extends MutationName> = TypesOf<Name>['result']

type Unwrapped<Variables> = Omit<Variables, 'input' | 'idempotencyKey'> &
  (Variables extends { input: infer Input } ? Input : unknown)

export type ArgumentsOf<Name extends MutationName> = Unwrapped<TypesOf<Name>['variables']>

export type ArgumentName<Name extends MutationName> = keyof ArgumentsOf<Name> & string

type ItemOf<Value> = Value extends (infer Item)[] ? Item : Value
type FieldNames<Value> = Value extends object ? keyof Value & string : never
type Paths<Fields> = {
  [Key in keyof Fields & string]: Key | `${Key}.${FieldNames<ItemOf<Fields[Key]>>}`
}[keyof Fields & string]

/** An argument, such as "roles", or a field of one, such as "roles.count". */
export type ArgumentPath<Name extends MutationName> = Paths<ArgumentsOf<Name>>

export interface SchemaArgument {
  name: string
  /** The name of its type or, for a list, of its items' type. */
  type: string
  isList: boolean
  isRequired: boolean
  description: string
}

function listed(declarations: Declarations = {}): SchemaArgument[] {
  return Object.entries(declarations).map(([name, { type, description }]) => ({
    name,
    type: type.replace(/[[\]!]/g, ''),
    isList: type.startsWith('['),
    isRequired: type.endsWith('!'),
    description,
  }))
}

/** The fields of an input type. Any other type has none. */
export function fieldsOf(type: string): SchemaArgument[] {
  return listed(inputTypes[type])
}

export function valuesOfEnum(type: string): readonly string[] | undefined {
  const byType: Partial<Record<string, readonly string[]>> = enumValues
  return byType[type]
}

export function argumentsOf(mutation: MutationName): SchemaArgument[] {
  return listed(mutationDeclarations[mutation].arguments).flatMap((argument) =>
    argument.name === 'input' ? fieldsOf(argument.type) : argument,
  )
}

export function argumentAt(mutation: MutationName, path: string): SchemaArgument {
  const [name, field] = path.split('.')
  const outer = argumentsOf(mutation).find((each) => each.name === name)
  const found = field && outer ? fieldsOf(outer.type).find((each) => each.name === field) : outer
  if (!found) throw new Error(`${mutation} has no argument ${path}.`)
  return found
}

/** A mutation's description without its scope, which a refusal names to anyone who lacks it. */
export function descriptionOf(mutation: MutationName): string {
  return mutationDeclarations[mutation].description.replace(/\s+Scope: \w+\.$/, '')
}

export function firstSentence(description: string): string {
  return description.replace(/(?<=[.?])\s+[A-Z`].*/s, '')
}

type Variables = Record<string, unknown>

/** The mutation's operation, for variables that were put together at run time. */
export function operationOf<Name extends MutationName>(
  mutation: Name,
): Operation<PayloadOf<Name>, Variables> {
  return { text: mutations[mutation].text }
}

/** Puts the arguments that belong in `input` back there. */
export function variablesOf(mutation: MutationName, given: object): Variables {
  const declared: Declarations = mutationDeclarations[mutation].arguments
  if (!declared.input) return { ...given }
  const entries = Object.entries(given)
  const inner = entries.filter(([name]) => !(name in declared))
  const outer = entries.filter(([name]) => name in declared)
  return { ...Object.fromEntries(outer), input: Object.fromEntries(inner) }
}
