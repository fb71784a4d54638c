// A process that uses the embedded database as a server does. It prints the URL, and on SIGINT
// runs one last query, prints "drained" and releases the database. It runs the built code, as a
// server does, so that neither it nor its watchdog has to compile TypeScript.

import { connect } from '../../dist/platform/database/connect.js'
import { startThrowawayDatabase } from '../../dist/platform/database/embedded/start.js'
import { locateDatabase } from '../../dist/platform/database/locate.js'

const [folder] = process.argv.slice(2)
const database = await (folder
  ? locateDatabase({ GUILD_DATA_DIR: folder })
  : startThrowawayDatabase())
const client = await connect(database.url)

const interrupted = new Promise((resolve) => process.on('SIGINT', resolve))
console.log(database.url)
await interrupted

// This opens a new connection, since a server that is shutting down still serves the old ones for a
// while.
await (await connect(database.url)).end()
await client.query('SELECT 1')
await client.end()
console.log('drained')
await database.release()
