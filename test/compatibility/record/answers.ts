import { type GraphQLField, isRequiredArgument } from 'graphql'
import { schema } from '../../../src/api/schema.js'
import type { Exchange, Request } from '../fixture/notes.js'
import { operationName } from './work.js'

/** These answer from outside the database, or with advice that a later release may improve. */
const NOT_STORED = /^(search|recruitmentBook|suggested|reputationExport)/

const READERS = ['member', 'leader', 'outsider', 'moderator']
const PAGE = 3

type Field = GraphQLField<unknown, unknown>
type Send = (request: Request) => Promise<{ nodes?: unknown[] } | null>

/** The first answer with something in it, since each list refuses or shows nothing to some readers. */
async function askInTurn(send: Send, { name, args }: Field): Promise<Exchange[]> {
  const size = args.find((each) => ['first', 'limit'].includes(each.name))
  const variables = size ? { [size.name]: PAGE } : {}
  for (const as of READERS) {
    const request = { as, operation: operationName(name, 'Query'), variables }
    const answer = await send(request).catch(() => null)
    if (answer && answer.nodes?.length !== 0) return [{ ...request, answer }]
  }
  return []
}

/** Asks each query that needs no argument, and those in `ids` for the object of that id. */
export async function askEverything(send: Send, ids: Record<string, string>): Promise<Exchange[]> {
  const exchanges: Exchange[] = []
  for (const field of Object.values<Field>(schema.getQueryType()?.getFields() ?? {})) {
    if (NOT_STORED.test(field.name) || field.args.some(isRequiredArgument)) continue
    exchanges.push(...(await askInTurn(send, field)))
  }
  for (const [field, id] of Object.entries(ids)) {
    const request = { as: 'member', operation: operationName(field, 'Query'), variables: { id } }
    exchanges.push({ ...request, answer: await send(request) })
  }
  return exchanges
}
