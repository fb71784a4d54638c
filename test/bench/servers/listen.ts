import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'

/** As large as the guild's. */
export const POOL_SIZE = 10

/** The NOTIFY channels on which the rivals are given an event. */
export const CHANNELS = { peer: 'peer_activity', floor: 'floor_activity' } as const

/** Takes a free loopback port, and prints it as the guild does. */
export function listenOnLoopback(server: Server): void {
  server.listen(0, '127.0.0.1', () => {
    const { port } = server.address() as AddressInfo
    console.log(`API http://127.0.0.1:${port}/graphql`)
  })
}
