import { once } from 'node:events'
import { WebSocket } from 'ws'
import { reasonOf } from '../../platform/errors.js'
import type { FeishuApp } from './app.js'
import { HANDSHAKE_LIMIT } from './connection.js'
import { cannotOpen, proxyTo, tunnelTo } from './proxy.js'

/**
 * Opens the long connection and hangs up at once. It acknowledges nothing, so Feishu repeats an event
 * that came in that moment. It does without the SDK, which keeps the cause of a failure to itself.
 */
export async function probeConnection(app: FeishuApp): Promise<string> {
  const { URL: url } = (await app.endpoint()).data
  const signal = AbortSignal.timeout(HANDSHAKE_LIMIT)
  const socket = new WebSocket(url, { agent: tunnelTo(url, signal) })
  // Hanging up during the handshake is reported as an error too.
  socket.on('error', () => {})
  try {
    await once(socket, 'open', { signal })
  } catch (error) {
    throw new Error(cannotOpen(url, signal.aborted ? 'no answer in time' : reasonOf(error)))
  } finally {
    socket.terminate()
  }
  const proxy = proxyTo(url)
  return `Its long connection opens${proxy ? `, through the proxy ${proxy.host}` : ''}.`
}
