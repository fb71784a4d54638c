import { ClientError } from './errors.js'
import { shapes } from './generated/operations.js'
import { signatureOf } from './operation.js'

// Tells someone who has no schema at hand how an operation is called.

const TYPE = /(?<=: )\[?(\w+)[!\]]*/g

/** No input of the guild's holds itself, so this ends. */
function spelledOut(parameters: string): string {
  return parameters.replace(TYPE, (type, name: string) => {
    const shape = shapes[name]
    return typeof shape === 'string' ? `${type} ${spelledOut(shape)}` : type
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
