import { createConnection } from 'node:net'
import { onTestFinished, vi } from 'vitest'
import { listen } from './listener.js'

/** A way to a database that a test can break, while the database itself goes on for other tests. */
export async function relayTo(databaseUrl) {
  // The job queue prints a stack trace, besides logging, when one of its workers loses the database.
  const trace = vi.spyOn(console, 'trace').mockImplementation(() => {})
  onTestFinished(() => trace.mockRestore())

  const target = new URL(databaseUrl)
  const links = new Map()
  let frozen = false

  function relay(client) {
    const upstream = createConnection(Number(target.port), target.hostname)
    links.set(client, upstream)
    upstream.on('error', () => client.destroy())
    client.on('close', () => upstream.destroy())
    if (!frozen) client.pipe(upstream).pipe(client)
  }

  let listener = await listen(relay)
  const url = new URL(databaseUrl)
  url.port = String(listener.port)

  return {
    url: url.href,
    /** Keeps connections open and accepts new ones, but passes nothing on. */
    stall() {
      frozen = true
      for (const [client, upstream] of links) {
        client.unpipe()
        upstream.unpipe()
      }
    },
    resume() {
      frozen = false
      for (const [client, upstream] of links) client.pipe(upstream).pipe(client)
    },
    /** Drops the open connections, and refuses new ones. */
    cut: () => listener.close(),
    async restore() {
      frozen = false
      listener = await listen(relay, listener.port)
    },
  }
}
