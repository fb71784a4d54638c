import type { Settings } from '../settings.js'
import { checkServer } from './check-server.js'
import { defaultDataPath } from './embedded/data-folder.js'
import { startEmbeddedDatabase } from './embedded/start.js'

export interface LocatedDatabase {
  url: string
  embedded: boolean
  /** Stops the embedded server, unless another process still uses it. Call it on every way out. */
  release(): Promise<void>
}

/** The server that DATABASE_URL names, or else the embedded one, which is started if need be. */
export async function locateDatabase(
  settings: Pick<Settings, 'DATABASE_URL' | 'GUILD_DATA_DIR'>,
): Promise<LocatedDatabase> {
  if (settings.DATABASE_URL) {
    await checkServer(settings.DATABASE_URL)
    return { url: settings.DATABASE_URL, embedded: false, release: () => Promise.resolve() }
  }
  const database = await startEmbeddedDatabase(settings.GUILD_DATA_DIR ?? defaultDataPath())
  return { ...database, embedded: true }
}
