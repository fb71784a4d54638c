import { useEffect, useRef, useState } from 'react'
import { type AnyVariables, type CombinedError, type TypedDocumentNode, useQuery } from 'urql'
import { ClientError, isTransient } from '../../client/errors.js'
import { useSession } from './session.js'
import { useStore } from './store.js'

const RETRY_MS = 3000

/** With neither, it is loading. */
export interface Live<Data> {
  data?: Data
  error?: ClientError
}

function asClientError({ graphQLErrors: [first], message }: CombinedError): ClientError {
  const code = first?.extensions.code
  return new ClientError(typeof code === 'string' ? code : 'UNREACHABLE', first?.message ?? message)
}

/** A query that reads again whenever the guild changes, and keeps its last answer through an outage. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { pause = false }: { pause?: boolean } = {},
): Live<Data> {
  const { changes } = useSession()
  const [result, readAgain] = useQuery<Data>({ query, variables, pause })
  const isReading = result.fetching || result.stale
  const error = result.error && asClientError(result.error)
  const mayPass = isTransient(error)

  useEffect(() => (pause ? undefined : changes.watch()), [changes, pause])

  // A read that is under way may have missed the change, so the next waits for its end.
  const round = useStore(changes.round)
  const roundRead = useRef(round)
  useEffect(() => {
    if (pause || isReading || roundRead.current === round) return
    roundRead.current = round
    readAgain({ requestPolicy: 'network-only' })
  }, [round, isReading, pause, readAgain])

  useEffect(() => {
    if (!mayPass || isReading) return undefined
    const timer = setTimeout(() => changes.note(), RETRY_MS)
    return () => clearTimeout(timer)
  }, [mayPass, isReading, changes])

  const key = result.operation?.key
  const [last, setLast] = useState<{ key?: number; data?: Data }>({})
  if (!error && result.data && result.data !== last.data) setLast({ key, data: result.data })

  if (pause) return {}
  if (mayPass) return { data: last.key === key ? last.data : undefined }
  return error ? { error } : { data: result.data }
}

/** For a query that calls other guilds, and so must not follow every change in this one. */
export function useOnRequest<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): [answer: Live<Data>, readAgain: () => void] {
  const [result, read] = useQuery<Data>({ query, variables, requestPolicy: 'network-only' })
  const answer = { data: result.data, error: result.error && asClientError(result.error) }
  return [result.fetching ? {} : answer, () => read()]
}

/** Has the page read again at this pace while it waits for a change that makes no event. */
export function usePolling(isWaiting: boolean, everyMs: number): void {
  const { changes } = useSession()
  useEffect(() => {
    if (!isWaiting) return undefined
    const timer = setInterval(() => changes.note(), everyMs)
    return () => clearInterval(timer)
  }, [changes, isWaiting, everyMs])
}
