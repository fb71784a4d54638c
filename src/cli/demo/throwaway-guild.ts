import { startServer } from '../../api/server.js'
import { GATEWAYS } from '../../gateways/index.js'
import { startThrowawayDatabase } from '../../platform/database/embedded/start.js'
import { makeLogger } from '../../platform/logger.js'
import { readSettings } from '../../platform/settings.js'
import type { Teardown } from '../../platform/teardown.js'

/** Serves an empty guild on a free port until the teardown, and returns its address. */
export async function startThrowawayGuild(
  teardown: Teardown,
  interrupted: AbortSignal,
): Promise<string> {
  const database = await startThrowawayDatabase()
  teardown.add(() => database.release())

  // The environment's settings are for the user's real guild, so none of them is read.
  const settings = readSettings({ DATABASE_URL: database.url, PORT: '0', GUILD_ADMISSION: 'open' })
  const logger = makeLogger('error')
  // A request that Ctrl-C cut off may fail as the database goes, which is no news to anyone.
  interrupted.addEventListener('abort', () => {
    logger.level = 'silent'
  })
  const server = await startServer(settings, { gateways: GATEWAYS, logger })
  teardown.add(() => server.stop())
  return server.url
}
