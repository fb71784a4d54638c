import { startServer } from '../../api/server.js'
import { GATEWAYS } from '../../gateways/index.js'
import { adminToken } from '../../guild/authority/identity/admin-token.js'
import { startThrowawayDatabase } from '../../platform/database/embedded/start.js'
import { makeLogger } from '../../platform/logger.js'
import type { Teardown } from '../../platform/teardown.js'
import { operate } from '../admin.js'
import { readSettings } from '../settings.js'

export interface ThrowawayGuild {
  url: string
  moderatorToken: string
}

/** Serves an empty guild on a free port until the teardown. */
export async function startThrowawayGuild(
  name: string,
  teardown: Teardown,
  interrupted: AbortSignal,
  moreSettings: Record<string, string> = {},
): Promise<ThrowawayGuild> {
  const database = await startThrowawayDatabase()
  teardown.add(() => database.release())

  // The environment's settings are for the user's real guild, so none of them is read.
  const settings = readSettings({
    DATABASE_URL: database.url,
    PORT: '0',
    GUILD_ADMISSION: 'open',
    GUILD_NAME: name,
    ...moreSettings,
  })
  const logger = makeLogger('error')
  // A request that Ctrl-C cut off may fail as the database closes, and that is not worth logging.
  interrupted.addEventListener('abort', () => {
    logger.level = 'silent'
  })
  const server = await startServer(settings, { gateways: GATEWAYS, logger })
  teardown.add(() => server.stop())
  const { token } = await operate(server.guild, adminToken)
  return { url: server.url, moderatorToken: token }
}
