import { isDeepStrictEqual } from 'node:util'
import { type InputFieldMap, InputListRef, type InputType } from '@pothos/core'
import type { Argument, ArgumentsByName, ArgumentType } from './arguments.js'
import { builder, type Types } from './builder.js'

/** Several commands may share an input type, which the schema must hold only once. */
const added = new Map<string, ArgumentType>()

function addInputType(type: ArgumentType): void {
  if (type.kind === 'list') addInputType(type.item)
  if (type.kind !== 'object') return

  const { name, description, fields } = type
  if (added.has(name)) {
    if (isDeepStrictEqual(added.get(name), type)) return
    throw new Error(`Two different input objects are named ${name}. Rename one of them.`)
  }
  added.set(name, type)
  addInputTypes(fields)
  builder.inputType(name, {
    description,
    fields: (t) => inputFields(fields, (options) => t.field(options)),
  })
}

/** Adds to the schema every input type that these arguments use. */
export function addInputTypes(args: ArgumentsByName): void {
  for (const { type } of Object.values(args)) addInputType(type)
}

function typeReference(type: ArgumentType): InputType<Types> {
  if (type.kind === 'list')
    return new InputListRef<Types, InputType<Types>>(typeReference(type.item), type.itemRequired)
  // The builder finds a type by its name, and refuses to build a schema in which one is missing.
  return type.name as InputType<Types>
}

type FieldOptions = Omit<Argument, 'type'> & { type: InputType<Types> }

/** Turns derived arguments into the builder's own arguments or input fields. */
export function inputFields(
  args: ArgumentsByName,
  makeField: (options: FieldOptions) => InputFieldMap[string],
): InputFieldMap {
  const fields: InputFieldMap = {}
  for (const [name, argument] of Object.entries(args)) {
    fields[name] = makeField({ ...argument, type: typeReference(argument.type) })
  }
  return fields
}
