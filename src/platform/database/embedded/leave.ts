import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { endLease } from './lease.js'
import type { Server } from './server.js'

/**
 * What is needed to clean up after a process. It goes to the watchdog as JSON, and holds no secret.
 */
export interface ServerUse {
  server: Server
  leaseName: string
  throwaway: boolean
}

export async function leave({ server, leaseName, throwaway }: ServerUse): Promise<void> {
  if (existsSync(server.folder.cluster)) await endLease(server, leaseName)
  if (throwaway) await rm(server.folder.path, { recursive: true, force: true, maxRetries: 10 })
}
