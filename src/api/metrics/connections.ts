import type { Server } from 'node:http'
import { Gauge } from 'prom-client'
import type { Guild } from '../../guild/kernel/guild.js'

/** Registers the gauges of a server's sockets and of its database pool. */
export function watchConnections({ metrics, database: { pool } }: Guild, server: Server): void {
  const sockets = new Gauge({
    name: 'guild_sockets',
    help: 'Open WebSockets, of every protocol.',
    registers: [metrics.registry],
  })
  const closed = (): void => sockets.dec()
  server.on('upgrade', (_request, stream) => {
    sockets.inc()
    stream.on('close', closed)
  })

  const connections = new Gauge({
    name: 'guild_pool_connections',
    help: 'Connections of the pool that runs operations, and the requests that wait for one.',
    labelNames: ['state'],
    registers: [],
    collect() {
      this.set({ state: 'busy' }, pool.totalCount - pool.idleCount)
      this.set({ state: 'idle' }, pool.idleCount)
      this.set({ state: 'waiting' }, pool.waitingCount)
    },
  })
  metrics.registry.registerMetric(connections)
}
