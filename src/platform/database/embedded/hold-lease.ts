import { existsSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { reasonOf } from '../../errors.js'
import type { Logger } from '../../logger.js'
import { type Lease, takeLease } from './lease.js'
import type { Server } from './server.js'

export interface HeldLease {
  url: string
  /** Closes the lease's connection for good. The server is left as it is. */
  letGo(): Promise<void>
}

const RENEWAL_PAUSE = 1000

/** Takes a lease, and takes it again whenever it is lost, which restarts a server that has died. */
export async function holdLease(server: Server, name: string, logger?: Logger): Promise<HeldLease> {
  const releasing = new AbortController()
  const { signal } = releasing
  let lease = await takeLease(server, name)
  let renewal = Promise.resolve()

  function watch({ connection }: Lease): void {
    connection.once('end', () => {
      renewal = renew()
    })
  }

  async function renew(): Promise<void> {
    while (!signal.aborted && existsSync(server.folder.cluster)) {
      try {
        await delay(RENEWAL_PAUSE, undefined, { signal })
        lease = await takeLease(server, name)
        return watch(lease)
      } catch (error) {
        if (!signal.aborted)
          logger?.error({ reason: reasonOf(error) }, 'could not restart the database')
      }
    }
  }

  watch(lease)
  return {
    url: lease.url,
    async letGo() {
      releasing.abort()
      await renewal
      await lease.connection.end()
    },
  }
}
