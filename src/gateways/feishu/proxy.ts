import { HttpsProxyAgent } from 'https-proxy-agent'
import { proxyFor } from '../../client/proxy-choice.js'

/** Returns the proxy for an address. A `wss` address uses HTTPS_PROXY, as the HTTP calls do. */
export function proxyTo(url: string): URL | undefined {
  return proxyFor(url.replace(/^ws/, 'http'))
}

/** The agent for one call or socket, if it goes through a proxy. The signal drops its tunnel. */
export function tunnelTo(url: string, signal: AbortSignal): HttpsProxyAgent<string> | undefined {
  const proxy = proxyTo(url)
  return proxy && new HttpsProxyAgent(proxy, { signal })
}

/** Says what to check. It holds neither the address's ticket nor the proxy's password. */
export function cannotOpen(socketUrl: string, why: string): string {
  const proxy = proxyTo(socketUrl)?.host
  const advice = proxy
    ? `Check that the HTTP proxy ${proxy} lets a WebSocket through to it, or list it in NO_PROXY.`
    : 'Check the firewall, or set HTTPS_PROXY.'
  return `The long connection to ${new URL(socketUrl).host} could not be opened (${why}). ${advice}`
}
