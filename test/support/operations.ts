import { getNamedType, isLeafType } from 'graphql'
import { schema } from '../../src/api/schema.js'

/**
 * These fields are selected only when a test asks. `plainMessage` repeats `message`, and
 * `viewerActions` takes reads that would slow every test down.
 */
const ONLY_ON_REQUEST = ['plainMessage', 'viewerActions']

function leafFields(type) {
  return Object.values(type.getFields())
    .filter((field) => isLeafType(getNamedType(field.type)) && field.args.length === 0)
    .map((field) => field.name)
    .filter((name) => !ONLY_ON_REQUEST.includes(name))
}

/** Every value in a payload, and the plain fields of every object in it. */
function wholePayload(type) {
  const fields = Object.values(type.getFields()).map((field) => {
    const named = getNamedType(field.type)
    return isLeafType(named) ? field.name : `${field.name} { ${leafFields(named).join(' ')} }`
  })
  return fields.join(' ')
}

function mutationField(name) {
  const field = schema.getMutationType().getFields()[name]
  if (!field) throw new Error(`There is no mutation ${name}`)
  return field
}

/** The text of a mutation that takes `args` as its variables, and asks for `payload` alone. */
export function mutationAskingFor(name, args, payload) {
  const field = mutationField(name)
  const given = Object.keys(args).map((key) => {
    const argument = field.args.find((each) => each.name === key)
    if (!argument) throw new Error(`${name} has no argument ${key}`)
    return argument
  })
  const list = (items) => (items.length > 0 ? `(${items.join(', ')})` : '')
  const variables = list(given.map((each) => `$${each.name}: ${each.type.toString()}`))
  const passed = list(given.map((each) => `${each.name}: $${each.name}`))
  return `mutation ${variables} { ${name}${passed} { ${payload} } }`
}

/** The same, asking for the whole payload. `selection` adds to it. */
export function mutationText(name, args, selection = '') {
  const whole = wholePayload(getNamedType(mutationField(name).type))
  return mutationAskingFor(name, args, `${whole} ${selection}`)
}
