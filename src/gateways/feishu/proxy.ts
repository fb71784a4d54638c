import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import { isLoopback } from '../../platform/feishu-settings.js'

/**
 * The tunnel for the long connection, if the environment names a proxy. The SDK's calls find that by
 * themselves, and its socket does not. A `wss` address takes HTTPS_PROXY, as those calls do.
 */
export function proxyFor(socketUrl: string): HttpsProxyAgent<string> | undefined {
  if (isLoopback(socketUrl)) return undefined
  const proxy = getProxyForUrl(socketUrl.replace(/^ws/, 'http'))
  return proxy ? new HttpsProxyAgent(proxy) : undefined
}

/** Says what to check. It holds neither the address's ticket nor the proxy's password. */
export function cannotOpen(socketUrl: string, why: string): string {
  const proxy = proxyFor(socketUrl)?.proxy.host
  const advice = proxy
    ? `Check that the HTTP proxy ${proxy} lets a WebSocket through to it, or list it in NO_PROXY.`
    : 'Check the firewall, or set HTTPS_PROXY.'
  return `The long connection to ${new URL(socketUrl).host} could not be opened (${why}). ${advice}`
}
