// These checks are for CLI commands that examine a guild. Opening the wrong folder or database
// would create a new guild there, with nothing in it to find.

import { existsSync } from 'node:fs'
import { connect } from '../../platform/database/connect.js'
import { clusterIn, defaultDataPath } from '../../platform/database/embedded/data-folder.js'
import { SetupError } from '../../platform/errors.js'
import type { Settings } from '../../platform/settings.js'

type GuildLocation = Pick<Settings, 'DATABASE_URL' | 'GUILD_DATA_DIR'>

function folderOf(place: GuildLocation): string {
  return place.GUILD_DATA_DIR ?? defaultDataPath()
}

function noGuildIn(place: GuildLocation): SetupError {
  const url = place.DATABASE_URL && new URL(place.DATABASE_URL)
  const where = url
    ? `the database at ${url.host}${url.pathname} (DATABASE_URL)`
    : `${folderOf(place)} (GUILD_DATA_DIR)`
  const advice =
    url || place.GUILD_DATA_DIR ? '' : " Set the server's DATABASE_URL or GUILD_DATA_DIR."
  return new SetupError(`There is no guild that this user can read in ${where}.${advice}`)
}

/**
 * Refuses a folder that holds no guild. Call it before the embedded server starts, which would fill
 * the folder.
 */
export function requireGuildFolder(place: GuildLocation): void {
  if (!place.DATABASE_URL && !existsSync(clusterIn(folderOf(place)))) throw noGuildIn(place)
}

/**
 * Refuses a database that holds no guild. Call it before migrating, which would create the tables.
 */
export async function requireGuildTables(place: GuildLocation, url: string): Promise<void> {
  const client = await connect(url)
  try {
    const missing = await client.query(
      `SELECT WHERE to_regclass('_prisma_migrations') IS NULL OR to_regclass('events') IS NULL`,
    )
    if (missing.rowCount) throw noGuildIn(place)
  } finally {
    await client.end()
  }
}
