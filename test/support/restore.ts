import { onTestFinished } from 'vitest'
import { queryOnce } from './database.js'

/**
 * Copies a guild's database, and returns the function that puts the copy in its place. The guild
 * keeps its address. With `whileRunning`, its server is not stopped for the restore.
 */
export async function backUp(guild) {
  const name = new URL(guild.database.url).pathname.slice(1)
  const maintenance = Object.assign(new URL(guild.database.url), { pathname: 'postgres' }).href
  const run = (statement) => queryOnce(maintenance, statement)
  const sameAddress = { PORT: new URL(guild.url).port }

  await guild.stop()
  await run(`CREATE DATABASE ${name}_backup TEMPLATE ${name}`)
  onTestFinished(() => run(`DROP DATABASE IF EXISTS ${name}_backup`))
  await guild.start(sameAddress)

  return async function restore({ whileRunning = false } = {}) {
    if (!whileRunning) await guild.stop()
    await run(`DROP DATABASE ${name} WITH (FORCE)`)
    await run(`ALTER DATABASE ${name}_backup RENAME TO ${name}`)
    if (!whileRunning) await guild.start(sameAddress)
  }
}
