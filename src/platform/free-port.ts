import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'

export const LOOPBACK = '127.0.0.1'
export const ANY_PORT = 0

/**
 * Finds a free loopback port for a program that cannot choose its own. It rejects if `wanted` is
 * taken.
 */
export async function freePort(wanted = ANY_PORT): Promise<number> {
  const listener = createServer((socket) => socket.destroy()).listen(wanted, LOOPBACK)
  await once(listener, 'listening')
  const { port } = listener.address() as AddressInfo
  await once(listener.close(), 'close')
  return port
}
