import { PRESENCE_TABLES } from '../presence-tables.js'

async function select(guild, text, ...values) {
  // The server's pool, because a connection for each of these many reads would double their cost.
  return guild.server.guild.database.prisma.$queryRawUnsafe(text, ...values)
}

/** Every row outside the event log and presence, timers included, as text by table. */
export async function storedRows(guild) {
  const tables = await select(
    guild,
    `SELECT tablename::text AS name FROM pg_tables
     WHERE schemaname = 'public' AND tablename <> ALL ($1::text[])`,
    ['events', 'pending_events', ...PRESENCE_TABLES],
  )
  const columns = [...tables.map((table) => table.name), 'graphile_worker.jobs'].map(
    (name) => `(SELECT string_agg(t::text, E'\\n' ORDER BY t::text) FROM ${name} t) AS "${name}"`,
  )
  const [rows] = await select(guild, `SELECT ${columns.join(', ')}`)
  return rows
}

/** What `act` returned, the tables that it changed, and its entries in the log. */
export async function effectsOf(guild, act) {
  const { log } = guild.server.guild
  await log.flush()
  const start = log.head()
  const before = await storedRows(guild)

  const result = await act()

  await log.flush()
  const after = await storedRows(guild)
  const entries = await select(
    guild,
    'SELECT kind, data FROM events WHERE position > $1 ORDER BY position',
    start,
  )
  return {
    result,
    changedTables: Object.keys(after).filter((table) => after[table] !== before[table]),
    audit: entries.filter((entry) => entry.kind === 'COMMAND').map((entry) => entry.data),
    events: entries.filter((entry) => entry.kind !== 'COMMAND').map((entry) => entry.kind),
  }
}
