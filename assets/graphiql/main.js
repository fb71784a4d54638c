const { graphqlWs, YogaGraphiQL } = globalThis

const ENDPOINT = new URL('/graphql', location.href).href

const DEFAULT_QUERY = `# Welcome to the Adventurers Guild.
# Ctrl-Enter runs this query, which tells
# you how to join and get a token.
#
# Put the token under Headers, below.
# Subscriptions use it too:
# { "authorization": "Bearer <token>" }

{
  recruitmentBook {
    markdown
  }
}
`

function isSubscription(documentAST, operationName) {
  const operations = documentAST?.definitions.filter(({ kind }) => kind === 'OperationDefinition')
  const chosen = operations?.find(({ name }) => !operationName || name?.value === operationName)
  return chosen?.operation === 'subscription'
}

async function post(request, headers) {
  headers.set('content-type', 'application/json')
  const response = await fetch(ENDPOINT, { method: 'POST', headers, body: JSON.stringify(request) })
  return response.json()
}

/** graphql-ws fails with the server's errors, or with the socket's close or error event. */
function asErrors(failure) {
  if (Array.isArray(failure)) return failure
  if (failure instanceof CloseEvent) {
    return [{ message: `The socket closed: ${failure.code} ${failure.reason}` }]
  }
  return [{ message: failure.message ?? 'The socket failed.' }]
}

/** Each subscription has a socket of its own, so that it uses the token now in the editor. */
function subscription(request, headers) {
  const client = graphqlWs.createClient({
    url: ENDPOINT.replace(/^http/, 'ws'),
    connectionParams: { authorization: headers.get('authorization') ?? undefined },
    // A silent reconnection would hide that events were missed.
    retryAttempts: 0,
  })
  return {
    subscribe(observer) {
      const unsubscribe = client.subscribe(request, {
        next: (result) => observer.next(result),
        complete: () => observer.complete(),
        error(failure) {
          observer.next({ errors: asErrors(failure) })
          observer.complete()
        },
      })
      return { unsubscribe }
    },
  }
}

function fetcher(request, options) {
  const send = isSubscription(options?.documentAST, request.operationName) ? subscription : post
  return send(request, new Headers(options?.headers))
}

globalThis.MonacoEnvironment = {
  getWorker(_moduleId, label) {
    const name = label === 'json' || label === 'graphql' ? label : 'editor'
    return new Worker(`/graphiql/${name}.worker.js`)
  },
}

YogaGraphiQL.renderYogaGraphiQL(document.querySelector('#root'), {
  title: 'Adventurers Guild',
  defaultQuery: DEFAULT_QUERY,
  // Or the bundle's own welcome text would replace both this and the query of the last visit.
  initialQuery: undefined,
  fetcher,
  // The headers hold a token, which does not belong in local storage.
  shouldPersistHeaders: false,
})
