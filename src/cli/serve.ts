import { existsSync } from 'node:fs'
import { collectDefaultMetrics } from 'prom-client'
import { admissionOf } from '../api/addresses.js'
import { type RunningServer, startServer } from '../api/server.js'
import { GATEWAYS } from '../gateways/index.js'
import { findFirstModerator } from '../guild/authority/identity/admin-token.js'
import type { Guild } from '../guild/kernel/guild.js'
import { SECOND } from '../platform/clock.js'
import { captureConsole, type Logger, makeLogger } from '../platform/logger.js'
import { packageFile } from '../platform/package-files.js'
import type { Settings } from '../platform/settings.js'
import { signInLink } from './admin.js'
import { invocation } from './invocation.js'
import { type AllSettings, readSettings } from './settings.js'

/**
 * Without this limit, a database that no longer answers would keep the server from ever stopping.
 */
const LONGEST_STOP = 30 * SECOND

/** The banner ends up in logs, so it hides the password. `guild admin database` prints it. */
function withoutPassword(url: string): string {
  const shown = new URL(url)
  if (shown.password) shown.password = '***'
  if (shown.searchParams.has('password')) shown.searchParams.set('password', '***')
  return shown.href
}

/**
 * Reminds the user to repeat the database setting. Without it, a command in another terminal would
 * open another guild.
 */
function databaseReminder(settings: Settings): string {
  if (settings.DATABASE_URL) return '    # with the same DATABASE_URL'
  return settings.GUILD_DATA_DIR ? '    # with the same GUILD_DATA_DIR' : ''
}

const IN_CHECKOUT = {
  heading: 'Next, in this folder:',
  demo: 'npm run demo',
  guild: 'npm run -s guild --',
}

const INSTALLED = { heading: 'Next:', demo: 'guild demo', guild: 'guild' }

/** Until a guild has a moderator, each start offers the role to whoever started it. */
async function dashboardLink(guild: Guild, url: string): Promise<string> {
  if (await findFirstModerator(guild.database.prisma)) return url
  return `${await signInLink(guild, url)}    (signs you in, once, within an hour)`
}

async function banner(settings: Settings, server: RunningServer): Promise<string> {
  const url = settings.GUILD_PUBLIC_URL ?? server.url
  const admission =
    admissionOf(settings) === 'open'
      ? 'open (anyone who can reach the guild can join)'
      : 'invite (joining takes a code; start by signing in as a moderator)'
  // The package ships without its source.
  const next = existsSync(packageFile('src')) ? IN_CHECKOUT : INSTALLED
  return `
The Adventurers Guild is open.

  Dashboard  ${await dashboardLink(server.guild, url)}
  API        ${url}/graphql
  GraphiQL   ${url}/graphiql
  Database   ${withoutPassword(server.guild.database.url)}
  Admission  ${admission}

${next.heading}
  Watch a quest being played    ${next.demo}
  Get a link to sign in         ${next.guild} admin link${databaseReminder(settings)}
  Get a moderator's token       ${next.guild} admin token${databaseReminder(settings)}
  Get the database's URL        ${next.guild} admin database${databaseReminder(settings)}
  Give an agent this command    curl ${url}/graphql -H 'content-type: application/json' -d '{"query":"{ recruitmentBook { markdown } }"}'

Ctrl-C stops it.`
}

async function serveUntilSignal(settings: AllSettings, logger: Logger): Promise<void> {
  // The listeners are added first and never removed, because npm forwards a Ctrl-C that this
  // process has already received, and that second signal must not kill it.
  const stopSignal = new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(signal))
  })

  const server = await startServer(settings, { gateways: GATEWAYS, logger })
  // The process's metrics are started here and not with the server, because they cannot be stopped.
  collectDefaultMetrics({ register: server.guild.metrics.registry })
  logger.info({ url: server.url, admission: admissionOf(settings) }, 'serving')
  console.log(await banner(settings, server))

  logger.info({ signal: await stopSignal }, 'stopping')
  setTimeout(() => {
    logger.error('gave up waiting for the database, and stopped')
    process.exit(1)
  }, LONGEST_STOP).unref()
  await server.stop()
}

export async function serve(): Promise<void> {
  const settings = readSettings(invocation().env)
  const logger = makeLogger(settings.GUILD_LOG_LEVEL)
  // The console is captured before the first connection, at which the driver may warn about the
  // URL's sslmode.
  const releaseConsole = captureConsole(logger)
  await serveUntilSignal(settings, logger).finally(releaseConsole)
}
