import { queryOnce } from './database.js'
import { until } from './talk.js'

const OTHER_CONNECTIONS = `SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`

const ROWS_READ = `SELECT (seq_tup_read + (
    SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relid = tables.relid))::int AS count
  FROM pg_stat_user_tables AS tables WHERE relname = $1`

/** A connection is only sure to report what it has read when it ends, so this restarts the server. */
async function rowsReadSoFar(guild, table) {
  const { url } = guild.database
  await guild.stop()
  await until(async () => (await queryOnce(url, OTHER_CONNECTIONS)).length === 0)
  const [{ count }] = await queryOnce(url, ROWS_READ, [table])
  await guild.start()
  return count
}

/** How many rows and index entries of a table PostgreSQL reads during `work`. */
export async function rowsRead(guild, table, work) {
  const before = await rowsReadSoFar(guild, table)
  await work()
  return (await rowsReadSoFar(guild, table)) - before
}
