// Connections through a proxy. Nothing global is changed, so the rest of a program connects as before.

import type { ProxyAgent } from 'undici'
import type { ClientOptions } from 'ws'

interface NodeOnlyModules {
  undici: typeof import('undici')
  'https-proxy-agent': typeof import('https-proxy-agent')
}

/** The name is a variable, so that a browser's bundler leaves the module out. */
function load<Name extends keyof NodeOnlyModules>(name: Name): Promise<NodeOnlyModules[Name]> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name)
}

/** A tunnel that is never opened would otherwise keep the process alive for five minutes. */
const TUNNEL_TIMEOUT_MS = 15_000

/** One dispatcher is kept for each proxy URL, so that connections are reused. */
const dispatchers = new Map<string, ProxyAgent>()

export type Fetch = (address: string | URL, options: RequestInit) => Promise<Response>

export async function fetchThrough(proxy: URL | undefined): Promise<Fetch> {
  if (!proxy) return fetch
  const undici = await load('undici')
  const uri = proxy.href
  const dispatcher =
    dispatchers.get(uri) ??
    new undici.ProxyAgent({
      uri,
      // Many proxies open tunnels only to port 443, so plain HTTP is handed over as it is.
      proxyTunnel: false,
      clientFactory: (origin, options) =>
        new undici.Pool(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
    })
  dispatchers.set(uri, dispatcher)
  // Node's own fetch may be of another version of undici, whose dispatchers differ.
  return (address, options) =>
    (undici.fetch as unknown as Fetch)(address, Object.assign({ dispatcher }, options))
}

/** Makes the agent for one socket. The signal drops its connection to the proxy. */
export async function tunnelsThrough(
  proxy: URL,
): Promise<(signal: AbortSignal) => ClientOptions['agent']> {
  const { HttpsProxyAgent } = await load('https-proxy-agent')
  return (signal) => new HttpsProxyAgent(proxy, { signal })
}
