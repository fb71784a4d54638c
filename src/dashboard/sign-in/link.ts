/** What signs someone in: a token as it is, or a code that is swapped for one. */
export type TokenOrCode = { token: string } | { code: string; isForWall?: boolean }

/** Finds the token or the code in a link's fragment. */
export function linkIn(fragment: string): TokenOrCode | undefined {
  const parameters = new URLSearchParams(fragment.slice(1))
  const token = parameters.get('token')?.trim()
  const code = parameters.get('code')?.trim()
  const wallCode = parameters.get('wall')?.trim()
  if (token) return { token }
  if (wallCode) return { code: wallCode, isForWall: true }
  return code ? { code } : undefined
}

/**
 * Reads the token or the code from the address and clears it, so that it is not bookmarked or left on
 * a screen.
 */
export function takeLinkFromAddress(): TokenOrCode | undefined {
  const given = linkIn(location.hash)
  if (given) history.replaceState(null, '', location.pathname + location.search)
  return given
}

/** Accepts whatever people were given and have pasted: a whole link, a token or a code. */
export function tokenOrCodeIn(pasted: string): TokenOrCode {
  const text = pasted.normalize('NFKC').trim()
  const linked = linkIn(/#\S+/.exec(text)?.[0] ?? '')
  if (linked) return linked
  const token = /eyJ[\w-]+\.[\w-]+\.[\w-]+/.exec(text.replaceAll(/\s/g, ''))?.[0]
  return token ? { token } : { code: text }
}
