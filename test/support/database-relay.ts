import { createConnection } from 'node:net'
import { listen } from './listener.js'

/** A way to a database that a test can break, while the database itself goes on for other tests. */
export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl)
  const clients = new Set()

  function relay(client) {
    const upstream = createConnection(Number(target.port), target.hostname)
    clients.add(client)
    upstream.on('error', () => client.destroy())
    client.on('close', () => upstream.destroy())
    client.pipe(upstream).pipe(client)
  }

  let listener = await listen(relay)
  const url = new URL(databaseUrl)
  url.port = String(listener.port)

  return {
    url: url.href,
    /** Keeps the open connections open, but passes nothing on. */
    stall() {
      for (const client of clients) client.unpipe()
    },
    /** Drops the open connections, and refuses new ones. */
    cut: () => listener.close(),
    async restore() {
      listener = await listen(relay, listener.port)
    },
  }
}
