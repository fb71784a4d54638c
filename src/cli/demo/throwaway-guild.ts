import { startServer } from '../../api/server.js'
import { startThrowawayDatabase } from '../../platform/database/embedded/start.js'
import { makeLogger } from '../../platform/logger.js'
import { readSettings } from '../../platform/settings.js'
import type { Teardown } from '../../platform/teardown.js'

/** Serves an empty guild on a free port until the teardown, and returns its address. */
export async function startThrowawayGuild(teardown: Teardown): Promise<string> {
  const database = await startThrowawayDatabase()
  teardown.add(() => database.release())

  // The environment's settings are for the user's real guild, so none of them is read.
  const settings = readSettings({ DATABASE_URL: database.url, PORT: '0', GUILD_ADMISSION: 'open' })
  const server = await startServer(settings, { logger: makeLogger('error') })
  teardown.add(() => server.stop())
  return server.url
}
