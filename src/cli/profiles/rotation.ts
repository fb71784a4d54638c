import type { Request } from '../../client/transport.js'

// A rotation that the user asks for ends the saved token too, and would lock the profile out.

/** Asked for beside whatever the document selects, which need not be the token. */
const SUCCESSOR = 'tokenForTheProfile'

/** The same request, in which each rotation also gives its new token under a known name. */
export async function askingForSuccessor(request: Request): Promise<Request> {
  if (!request.query.includes('credentialRotate')) return request
  // Loaded only here, since it would slow the start of every command.
  const { Kind, parse, print, visit } = await import('graphql')
  const token = {
    kind: Kind.FIELD,
    alias: { kind: Kind.NAME, value: SUCCESSOR },
    name: { kind: Kind.NAME, value: 'token' },
  }
  const document = visit(parse(request.query), {
    Field: {
      leave({ selectionSet, ...field }) {
        if (field.name.value !== 'credentialRotate' || !selectionSet) return undefined
        const selections = [...selectionSet.selections, token]
        return { ...field, selectionSet: { ...selectionSet, selections } }
      },
    },
  })
  return { ...request, query: print(document) }
}

/** Takes the new token out of the answer. Of several rotations, only the last one's works. */
export function takeSuccessor({ wholeData }: Request, answer: unknown): string | undefined {
  let successor: string | undefined
  for (const payload of wholeData ? Object.values(answer as object) : [answer]) {
    if (typeof payload !== 'object' || payload === null || !(SUCCESSOR in payload)) continue
    const token: unknown = Reflect.get(payload, SUCCESSOR)
    Reflect.deleteProperty(payload, SUCCESSOR)
    if (typeof token === 'string') successor = token
  }
  return successor
}
