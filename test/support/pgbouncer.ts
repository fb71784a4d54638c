import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { freePort } from '../../src/platform/free-port.js'

const NOBODY = 65_534

/** The program that PGBOUNCER names, or else one on the PATH or where Debian puts it. */
export function findPgBouncer() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  const candidates = folders.map((folder) => join(folder, 'pgbouncer'))
  return process.env.PGBOUNCER || candidates.find((path) => existsSync(path))
}

function configuration(target, port, folder, sessions) {
  return `[databases]
* = host=${target.hostname} port=${target.port}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${join(folder, 'users.txt')}
pool_mode = transaction
default_pool_size = ${sessions}
max_client_conn = 200
server_round_robin = 1
`
}

function started(child) {
  return new Promise((resolve, reject) => {
    let output = ''
    child.stderr.setEncoding('utf8').on('data', (text) => {
      output += text
      if (output.includes('process up')) resolve()
    })
    child.once('error', reject)
    child.once('exit', () => reject(new Error(`PgBouncer ended: ${output}`)))
  })
}

/**
 * A PgBouncer in transaction mode, on loopback, before the server of that database. By default it has
 * few sessions, used in turn, so that a client meets another one all the time.
 */
export async function startPgBouncer(databaseUrl, { sessions = 4 } = {}) {
  const target = new URL(databaseUrl)
  const folder = await mkdtemp(join(tmpdir(), 'guild-pgbouncer-'))
  const port = await freePort()
  const file = join(folder, 'pgbouncer.ini')
  await writeFile(file, configuration(target, port, folder, sessions))
  await writeFile(join(folder, 'users.txt'), `"${target.username}" "${target.password}"\n`)

  // PgBouncer refuses to run as root.
  const account = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (account) await chown(folder, account.uid, account.gid)
  const child = spawn(findPgBouncer(), [file], { ...account, stdio: ['ignore', 'ignore', 'pipe'] })
  await started(child)
  const exited = once(child, 'exit')

  return {
    url: Object.assign(new URL(databaseUrl), { port: String(port) }).href,
    async stop() {
      // It is killed outright, because what PgBouncer waits for after SIGTERM differs between
      // versions.
      child.kill('SIGKILL')
      await exited
      await rm(folder, { recursive: true })
    },
  }
}
