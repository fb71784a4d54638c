// What the tests of how long a caller waits have in common. Their times are the ones that
// docs/reliability.md promises.

import { onTestFinished } from 'vitest'
import { createDatabase } from '../support/database.js'
import { TestGuild } from '../support/guild.js'
import { serveGuild } from '../support/guild-process.js'
import { findPgBouncer, startPgBouncer } from '../support/pgbouncer.js'
import { problemsOf } from '../support/transports.js'

export const WAYS = findPgBouncer() ? ['directly', 'behind PgBouncer'] : ['directly']

export const HOLD_PARTY = 'UPDATE parties SET name = name WHERE id = $1'

/** A new database, and a function that starts one more server process, which reaches it that way. */
export async function databaseReached(way) {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const databaseUrl = database.url
  // Twenty sessions are PgBouncer's own default, and more than a frozen server can keep.
  const bouncer =
    way === 'directly' ? undefined : await startPgBouncer(databaseUrl, { sessions: 20 })
  onTestFinished(() => bouncer?.stop())
  const urls = bouncer
    ? { DATABASE_URL: bouncer.url, DATABASE_DIRECT_URL: databaseUrl }
    : { DATABASE_URL: databaseUrl }

  async function serve() {
    const server = await serveGuild({ ...urls, GUILD_ADMISSION: 'open' })
    return { ...server, guild: Object.assign(new TestGuild(), { url: server.url }) }
  }
  return { databaseUrl, serve }
}

/** The code of a message's error, if it has one, and how long the answer took. */
export async function send(sender, { partyId }) {
  const start = performance.now()
  const answer = await sender.request(
    `mutation { messageSend(input: { to: { partyId: "${partyId}" }, text: "Anyone?" }) { userErrors { code } } }`,
  )
  return { code: problemsOf(answer)[0]?.code, waited: performance.now() - start }
}

export const times = (count, make) => Array.from({ length: count }, make)
