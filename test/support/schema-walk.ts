import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql'
import { schema } from '../../src/api/schema.js'

// Operations made from the schema, so that a test of every field also covers the next one.

export function rootFields() {
  return ['query', 'mutation', 'subscription'].flatMap((operation) =>
    Object.values(schema.getRootType(operation).getFields()).map((field) => ({
      operation,
      name: field.name,
      field,
    })),
  )
}

function selectionFor({ operation, field }) {
  if (operation === 'mutation') return '{ userErrors { code message field } }'
  return isLeafType(getNamedType(field.type)) ? '' : '{ __typename }'
}

/** Calls a root field with each of its arguments in a variable of the same name. */
export function operationText(root, selection = selectionFor(root)) {
  const { operation, name, field } = root
  if (field.args.length === 0) return `${operation} { ${name} ${selection} }`
  const variables = field.args.map((arg) => `$${arg.name}: ${arg.type}`).join(', ')
  const passed = field.args.map((arg) => `${arg.name}: $${arg.name}`).join(', ')
  return `${operation} (${variables}) { ${name}(${passed}) ${selection} }`
}

/** The path to every String and ID among some arguments. A list stands for its first item. */
export function textPaths(inputs, typeNames = ['String', 'ID']) {
  return inputs.flatMap(({ name, type }) => {
    const here = isListType(getNullableType(type)) ? [name, '0'] : [name]
    const named = getNamedType(type)
    if (isInputObjectType(named)) {
      return textPaths(Object.values(named.getFields()), typeNames).map((rest) => [
        ...here,
        ...rest,
      ])
    }
    return typeNames.includes(named.name) ? [here] : []
  })
}

const SCALARS = {
  String: 'sample',
  Int: 1,
  Float: 1,
  Boolean: true,
  Decimal: '1',
  DateTime: '2999-01-01T00:00:00Z',
}

function sampleValue(wrapped, { id, path, value }) {
  const type = getNullableType(wrapped)
  if (path?.length === 0) return value
  if (isListType(type)) return [sampleValue(type.ofType, { id, path: path?.slice(1), value })]
  if (isEnumType(type)) return type.getValues()[0].name
  if (!isInputObjectType(type)) return type.name === 'ID' ? id : SCALARS[type.name]

  // An input whose fields are all optional is a choice, or an edit: it needs one of them.
  const fields = Object.values(type.getFields())
  const sample = sampleArguments(fields, { id, path, value })
  if (Object.keys(sample).length > 0) return sample
  return { [fields[0].name]: sampleValue(fields[0].type, { id }) }
}

/** Well-formed values for the required arguments, with `id` for each ID and `value` at `path`. */
export function sampleArguments(inputs, { id, path, value }) {
  const sample = {}
  for (const { name, type } of inputs) {
    if (name === path?.[0]) sample[name] = sampleValue(type, { id, path: path.slice(1), value })
    else if (isNonNullType(type)) sample[name] = sampleValue(type, { id })
  }
  return sample
}
