import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { endLease } from './lease.js'
import type { Server } from './server.js'

/** All that it takes to clean up after a process. It holds no secret, and survives JSON. */
export interface Stay {
  server: Server
  leaseName: string
  throwaway: boolean
}

export async function leave({ server, leaseName, throwaway }: Stay): Promise<void> {
  if (existsSync(server.folder.cluster)) await endLease(server, leaseName)
  if (throwaway) await rm(server.folder.path, { recursive: true, force: true, maxRetries: 10 })
}
