import type { Request } from '../../client/transport.js'

// When the user sends `credentialRotate`, the saved token ends. The new token is taken from the
// answer, so that the profile is not locked out.

/** The alias under which the new token is selected, since the user's document may not select it. */
const SUCCESSOR = 'tokenForTheProfile'

/** The same request, in which each rotation also gives its new token under a known name. */
export async function askingForSuccessor(request: Request): Promise<Request> {
  if (!request.query.includes('credentialRotate')) return request
  // This is loaded only here, because it would slow the start of every command.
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

/** Takes the new token out of the answer. After several rotations, only the last token works. */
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
