import { ClientError } from './errors.js'
import { inputTypes } from './generated/inputs.js'
import { valuesOfEnum } from './mutation-arguments.js'
import { signatureOf } from './operation.js'

// Tells someone who has no schema at hand how an operation is called.

const TYPE = /(?<=: )\[?(\w+)[!\]]*/g

/** The recursion ends, because no input type of the guild's contains itself. */
function spelledOut(parameters: string): string {
  return parameters.replace(TYPE, (type, name: string) => {
    const values = valuesOfEnum(name)
    if (values) return `${type} (${values.join(' | ')})`
    const fields = Object.entries(inputTypes[name] ?? {})
    const inner = fields.map(([field, declared]) => `${field}: ${declared.type}`).join(', ')
    return inner ? `${type} { ${spelledOut(inner)} }` : type
  })
}

/** An operation's variables, with the fields of each input and the values of each enum. */
export function formOf(operation: { text: string }): string {
  return spelledOut(signatureOf(operation))
}

/** GraphQL says what is wrong with a variable, and `usage` what would be right. */
export function withUsage(error: unknown, usage: string): unknown {
  if (!(error instanceof ClientError) || error.code !== 'BAD_USER_INPUT') return error
  return new ClientError(error.code, `${error.message} ${usage}`)
}
