import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SetupError } from '../../errors.js'
import type { Logger } from '../../logger.js'
import { type BinarySources, findBinaries } from './binaries.js'
import { createCluster } from './create-cluster.js'
import { openDataFolder, withFolderLock } from './data-folder.js'
import { holdLease } from './hold-lease.js'
import { newLeaseName } from './lease.js'
import { leave, type ServerUse } from './leave.js'
import type { Server, ServerSettings } from './server.js'
import { startWatchdog } from './watchdog.js'

export interface EmbeddedDatabase {
  url: string
  /** Stops the server, unless another process still uses it. Calling it again does nothing. */
  release(): Promise<void>
}

export interface EmbeddedOptions {
  settings?: ServerSettings
  binarySources?: BinarySources
  /** It is told why a server that has died cannot be restarted. */
  logger?: Logger
}

async function prepareServer(path: string, options: EmbeddedOptions): Promise<Server> {
  try {
    const folder = await openDataFolder(path)
    return await withFolderLock(folder, async () => {
      const binaries = await findBinaries(folder, options.binarySources)
      if (!existsSync(folder.cluster)) await createCluster(folder, binaries)
      return { folder, binaries, settings: options.settings ?? {} }
    })
  } catch (error) {
    const isFileError = error instanceof Error && 'syscall' in error
    if (!isFileError) throw error
    throw new SetupError(`Cannot keep the database in ${path} (GUILD_DATA_DIR): ${error.message}`)
  }
}

async function useServer(
  server: Server,
  throwaway: boolean,
  logger?: Logger,
): Promise<EmbeddedDatabase> {
  const use: ServerUse = { server, leaseName: newLeaseName(), throwaway }
  const dismissWatchdog = await startWatchdog(use)
  const depart = (): Promise<void> => leave(use).finally(dismissWatchdog)

  try {
    const lease = await holdLease(server, use.leaseName, logger)
    let released: Promise<void> | undefined
    return { url: lease.url, release: () => (released ??= lease.letGo().then(depart)) }
  } catch (error) {
    // The first failure is the one worth reporting.
    await depart().catch(() => {})
    throw error
  }
}

/** Creates, starts or joins the PostgreSQL server of a data folder. */
export async function startEmbeddedDatabase(
  path: string,
  options: EmbeddedOptions = {},
): Promise<EmbeddedDatabase> {
  return useServer(await prepareServer(path, options), false, options.logger)
}

/** Starts a server in a temporary folder, which goes when it is released or this process dies. */
export async function startThrowawayDatabase(
  settings: ServerSettings = {},
): Promise<EmbeddedDatabase> {
  const path = await mkdtemp(join(tmpdir(), 'guild-throwaway-'))
  try {
    const server = await prepareServer(path, { settings: { fsync: 'off', ...settings } })
    return await useServer(server, true)
  } catch (error) {
    await rm(path, { recursive: true, force: true })
    throw error
  }
}
