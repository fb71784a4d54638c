import { localUrl } from '../api/addresses.js'
import { adminLink } from '../guild/authority/identity/admin-link.js'
import { adminToken } from '../guild/authority/identity/admin-token.js'
import type { Command } from '../guild/kernel/command.js'
import type { Guild } from '../guild/kernel/guild.js'
import { adminAuditor } from '../guild/oversight/audit/auditor.js'
import { openGuild } from '../guild/runtime/open-guild.js'
import { SetupError } from '../platform/errors.js'
import { makeLogger } from '../platform/logger.js'
import { Teardown } from '../platform/teardown.js'
import { invocation } from './invocation.js'
import { readSettings } from './settings.js'
import { print } from './terminal/output.js'

/** Opens the database that `guild serve` would use, with the same settings. */
export async function withGuild<T>(
  work: (guild: Guild) => Promise<T>,
  { mustExist = false } = {},
): Promise<T> {
  const settings = readSettings(invocation().env)
  // With neither setting, it is likelier that they were forgotten than that a new guild is wanted.
  mustExist ||= !settings.DATABASE_URL && !settings.GUILD_DATA_DIR
  const teardown = new Teardown()
  try {
    const logger = makeLogger(settings.GUILD_LOG_LEVEL)
    return await work(await openGuild(settings, { logger, teardown, mustExist, patient: true }))
  } finally {
    await teardown.run()
  }
}

export async function operate<Result extends object>(
  guild: Guild,
  command: Command<Result>,
  args: object = {},
): Promise<Result> {
  const { result, userErrors } = await guild.execute(command, { args })
  if (!result) throw new SetupError(userErrors.map((error) => error.message).join(' '))
  return result
}

export async function printAdminToken(): Promise<void> {
  const { token } = await withGuild((guild) => operate(guild, adminToken))
  print(token)
}

/** The code is in the fragment, which a browser sends to no server or proxy. */
export async function signInLink(guild: Guild, url: string, handle?: string): Promise<string> {
  const { code } = await operate(guild, adminLink, { handle })
  return `${url}/#code=${code}`
}

export async function printSignInLink(handle?: string): Promise<void> {
  const { GUILD_PUBLIC_URL, HOST, PORT } = readSettings(invocation().env)
  const url = GUILD_PUBLIC_URL ?? localUrl(HOST, PORT)
  print(await withGuild((guild) => signInLink(guild, url, handle)))
}

export async function printAuditorUrl(name: string): Promise<void> {
  const url = await withGuild(async (guild) => {
    const login = await operate(guild, adminAuditor, { name })
    // The direct URL is used, because a connection pooler would not know the new login.
    const address = new URL(guild.database.directUrl)
    address.username = login.name
    address.password = login.password
    // These parameters hold the guild's own login, and would override the one set above.
    for (const parameter of ['user', 'password']) address.searchParams.delete(parameter)
    return address.href
  })
  print(url)
}

export async function printDatabaseUrl(): Promise<void> {
  print(await withGuild(async (guild) => guild.database.directUrl, { mustExist: true }))
}
