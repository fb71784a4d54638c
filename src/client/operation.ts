import { z } from 'zod'
import { ClientError, ERROR_CODE } from './errors.js'

/** A GraphQL operation with one root field, whose value has the shape `Result`. */
export interface Operation<Result, Variables> {
  text: string
  /** For a query or mutation with several root fields: `Result` is then the whole `data`. */
  wholeData?: boolean
  /** This is never set. It only carries the types. */
  types?: { result: Result; variables: Variables }
}

export type NoVariables = Record<string, never>

export function operation<Result, Variables = NoVariables>(
  text: string,
): Operation<Result, Variables> {
  return { text }
}

/** The type of each variable that an operation declares. */
function parametersOf({ text }: { text: string }): Map<string, string> {
  const declared = text.matchAll(/\$(\w+)\s*:\s*([\w[\]!]*)/g)
  return new Map(Array.from(declared, ([, name = '', type = '']) => [name, type]))
}

export function declares({ text }: { text: string }, variable: string): boolean {
  return parametersOf({ text }).has(variable)
}

/**
 * An operation's variables, such as "id: ID!, reason: String". The idempotency key is left out,
 * since every mutation takes one.
 */
export function signatureOf({ text }: { text: string }): string {
  return Array.from(parametersOf({ text }))
    .filter(([name]) => name !== 'idempotencyKey')
    .map(([name, type]) => `${name}: ${type}`)
    .join(', ')
}

const graphqlError = z.object({
  message: z.string(),
  extensions: z
    .object({
      code: z.string().regex(ERROR_CODE).optional(),
      retryAfterSeconds: z.number().optional(),
    })
    .optional(),
})

const graphqlAnswer = z.union([
  z.object({ errors: z.tuple([graphqlError], z.unknown()) }),
  z.object({ data: z.record(z.string(), z.unknown()) }),
])

/**
 * The value of an answer's root field. `source` names the server in the error for an answer that is
 * not a guild's.
 */
export function resultOf(body: unknown, source: string, wholeData = false): unknown {
  const answer = graphqlAnswer.safeParse(body).data
  if (!answer) throw new ClientError('NOT_A_GUILD', `${source} did not answer as a guild does.`)
  if ('data' in answer) return wholeData ? answer.data : Object.values(answer.data)[0]

  const [{ message, extensions }] = answer.errors
  if (!extensions?.code) throw new ClientError('NOT_A_GUILD', `${source} answered: ${message}`)
  throw new ClientError(extensions.code, message, extensions.retryAfterSeconds)
}
