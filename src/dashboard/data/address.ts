import { useSearchParams } from 'wouter'

/** Whether the hall's address means nothing on any other machine. */
export const IS_ONLY_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)

/** A filter or a tab, kept in the address. Setting it returns every list to its first page. */
export function useParameter(name: string): [string, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams()

  function set(value: string): void {
    const kept = [...new URLSearchParams(location.search)].filter(
      ([key]) => key !== name && !key.endsWith('page'),
    )
    setParameters(value ? [...kept, [name, value]] : kept, { replace: true })
  }
  return [parameters.get(name) ?? '', set]
}

/** The same, for one of some values. Any other counts as none. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly Value[],
): [Value | undefined, (value: string) => void] {
  const [given, set] = useParameter(name)
  return [values.find((value) => value.toLowerCase() === given.toLowerCase()), set]
}

/** Where a list's page starts: its `before` if the newest come first, or else its `after`. */
export function usePageCursor(list = ''): string | undefined {
  const [parameters] = useSearchParams()
  return parameters.get(pageParameter(list)) || undefined
}

export function pageParameter(list: string): string {
  return list ? `${list}-page` : 'page'
}

/** The address of each kind of thing. */
export const paths = {
  /** The guild finds a guest only by id. */
  actor: (actor: { __typename?: string; id?: string; handle: string }) =>
    `/roster/${encodeURIComponent((actor.__typename === 'ChatGuest' && actor.id) || actor.handle)}`,
  quest: ({ code }: { code: string }) => `/quests/${code}`,
  task: ({ code }: { code: string }) => `/tasks/${code}`,
  party: ({ id }: { id: string }) => `/parties/${id}`,
  /** A room's id, a party's id, a quest's code, an @handle, or "hall". */
  room: (name: string) => `/rooms/${encodeURI(name)}`,
  delegation: ({ id }: { id: string }) => `/delegations/${id}`,
}
