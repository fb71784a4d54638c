import { SetupError } from '../errors.js'
import type { Logger } from '../logger.js'
import type { Settings } from '../settings.js'
import { checkUrls } from './check-server.js'
import type { DatabaseAddress } from './client.js'
import { defaultDataPath } from './embedded/data-folder.js'
import { startEmbeddedDatabase } from './embedded/start.js'

export interface LocatedDatabase extends DatabaseAddress {
  embedded: boolean
  /** Stops the embedded server, unless another process still uses it. Call it on every way out. */
  release(): Promise<void>
}

/**
 * Finds the server that DATABASE_URL names, or else the embedded one, which is started if need be.
 */
export async function locateDatabase(
  settings: Pick<Settings, 'DATABASE_URL' | 'DATABASE_DIRECT_URL' | 'GUILD_DATA_DIR'>,
  logger?: Logger,
): Promise<LocatedDatabase> {
  const { DATABASE_URL: url, DATABASE_DIRECT_URL: directUrl } = settings
  if (url) {
    await checkUrls(url, directUrl)
    const address = { url, directUrl: directUrl ?? url, pooled: directUrl !== undefined }
    return { ...address, embedded: false, release: () => Promise.resolve() }
  }
  if (directUrl) throw new SetupError('DATABASE_DIRECT_URL needs DATABASE_URL beside it.')
  const database = await startEmbeddedDatabase(settings.GUILD_DATA_DIR ?? defaultDataPath(), {
    logger,
  })
  return { ...database, directUrl: database.url, pooled: false, embedded: true }
}
