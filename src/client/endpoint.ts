import { ClientError } from './errors.js'

/** A guild's GraphQL address, from its address with or without `/graphql` or a trailing slash. */
export function endpointOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    const message = "The guild's URL must be an http or https address, like http://127.0.0.1:4000."
    throw new ClientError('BAD_URL', message)
  }
  const base = url.pathname.replace(/\/+$/, '').replace(/\/graphql$/, '')
  return `${url.origin}${base}/graphql`
}
