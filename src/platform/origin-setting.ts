export const BARE_ORIGIN = 'only a scheme, a host and a port, with no path, query, login or *'

/** Whether nothing is lost by keeping only this URL's origin. A closing slash does not count. */
export function isBareOrigin(address: string): boolean {
  const { href, origin } = new URL(address)
  // A wildcard passes for a host name, and would match no host.
  return href.replace(/\/+$/, '') === origin && !origin.includes('*')
}
