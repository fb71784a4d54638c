import { PRESENCE_TABLES } from './presence-tables.js'

/** A digest of each table, for showing that nothing changed. A denial's audit entry is left out. */
export async function storedState(guild) {
  const tables = await guild.sql(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL ($1)`,
    [PRESENCE_TABLES],
  )
  const digests = tables.map(({ tablename }) => {
    const rows = tablename === 'events' ? `events t WHERE audience <> 'AUDIT'` : `${tablename} t`
    return `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${rows}) AS ${tablename}`
  })
  const [state] = await guild.sql(`SELECT ${digests.join(', ')}`)
  return state
}
