/** The tables in which a text stands, in any letter case. */
export async function tablesHolding(guild, text) {
  const tables = await guild.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)
  const searches = tables.map(
    ({ tablename }) =>
      `SELECT '${tablename}' AS name FROM ${tablename} AS stored WHERE strpos(lower(stored::text), lower($1)) > 0`,
  )
  return (await guild.sql(searches.join(' UNION '), [text])).map(({ name }) => name).toSorted()
}

export function newSecret() {
  return `Sk${crypto.randomUUID().replaceAll('-', '')}`
}
