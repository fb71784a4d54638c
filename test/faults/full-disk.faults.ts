import { spawn } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { freePort } from '../../src/platform/free-port.js'
import { queryOnce } from '../support/database.js'
import { isListening, temporaryFolder } from '../support/embedded.js'
import { TestGuild } from '../support/guild.js'
import { GUILD_COMMAND, serveGuild } from '../support/guild-process.js'
import { mutationText } from '../support/operations.js'
import { problemsOf } from '../support/transports.js'
import { mountSmallDisk, NO_SMALL_DISK } from './small-disk.js'
import { waitFor } from './wait.js'

const MOST_WRITES = 200

const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status

async function guildIn(folder) {
  const server = await serveGuild({
    GUILD_DATA_DIR: folder,
    GUILD_RATE_LIMIT: '0',
  })
  const guild = Object.assign(new TestGuild(), { url: server.url })
  onTestFinished(() => guild.stop())
  const rover = await guild.freeAgent()
  return { server, rover, databaseUrl: await server.databaseUrl() }
}

async function guildOn(disk) {
  const guild = await guildIn(join(disk.path, 'guild'))
  // Before the guild stops, which takes some room too.
  onTestFinished(() => disk.makeRoom())
  return guild
}

/** Sends long messages until one is refused. Returns how many were taken, and the one that was not. */
async function writeUntilRefused(rover) {
  for (let taken = 0; taken < MOST_WRITES; taken++) {
    const input = { to: { hall: true }, text: randomBytes(9000).toString('hex') }
    const args = { input, idempotencyKey: randomUUID() }
    const problems = problemsOf(await rover.request(mutationText('messageSend', args), args))
    if (problems.length > 0) return { taken, args, problems }
  }
  throw new Error('The disk never filled.')
}

async function expectRecovery({ server, rover, databaseUrl }, { taken, args }) {
  await waitFor('the guild to be ready', async () => (await readiness(server)) === 200)
  const events = await rover.watchActivity('message { id }')
  const { message } = await rover.do('messageSend', args)
  expect(await events.next()).toEqual({ message: { id: message.id } })
  expect(await queryOnce(databaseUrl, 'SELECT FROM messages')).toHaveLength(taken + 1)
}

test('with a full disk, writes are UNAVAILABLE and reads go on, until there is room', async ({
  skip,
}) => {
  const disk = (await mountSmallDisk()) ?? skip(NO_SMALL_DISK)
  const guild = await guildOn(disk)
  const { server, rover } = guild

  await disk.fill()
  const refusal = await writeUntilRefused(rover)
  expect(refusal.problems).toMatchObject([
    { code: 'UNAVAILABLE', message: expect.stringContaining('no room') },
  ])
  expect(await readiness(server)).toBe(503)
  expect(await rover.query('{ viewer { id } }')).toEqual({ viewer: { id: rover.id } })
  await server.printed('stderr', 'No space left on device')

  await disk.makeRoom()
  await expectRecovery(guild, refusal)
})

test('the embedded database, stopped by a full disk, comes back once there is room', async ({
  skip,
}) => {
  const disk = (await mountSmallDisk()) ?? skip(NO_SMALL_DISK)
  const guild = await guildOn(disk)
  const { server, rover, databaseUrl } = guild

  await disk.fill()
  // PostgreSQL stops when it cannot make the next file of its write-ahead log.
  const needMoreLog = `SELECT pg_logical_emit_message(true, '', repeat('x', 64 * 1024 * 1024))`
  await expect(queryOnce(databaseUrl, needMoreLog)).rejects.toThrow()
  await server.printed('stderr', 'its disk is full')
  const refusal = await writeUntilRefused(rover)
  expect(refusal.problems).toMatchObject([{ code: 'UNAVAILABLE' }])
  expect(await readiness(server)).toBe(503)

  await disk.makeRoom()
  await expectRecovery(guild, refusal)
})

test.for(['has room again', 'is still full'])(
  'a server that logs to a full disk serves on, and stops when that %s',
  async (end, { skip }) => {
    const disk = (await mountSmallDisk()) ?? skip(NO_SMALL_DISK)
    const [log, port] = [join(disk.path, 'guild.log'), await freePort()]
    writeFileSync(join(disk.path, 'other'), 'x')
    await disk.fill()
    const env = {
      PATH: process.env.PATH,
      PORT: String(port),
      GUILD_DATA_DIR: await temporaryFolder(),
    }
    const child = spawn(process.execPath, [GUILD_COMMAND, 'serve'], {
      env,
      stdio: ['ignore', 'ignore', openSync(log, 'a')],
    })
    const ended = once(child, 'exit')
    onTestFinished(() => void child.kill('SIGKILL'))

    const url = `http://127.0.0.1:${port}`
    await waitFor('the server', async () => child.exitCode !== null || (await isListening(url)))
    // Each of these is logged.
    for (let count = 0; count < 5; count++) expect((await fetch(`${url}/graphql`)).status).toBe(400)
    if (end === 'has room again') await disk.makeRoom()
    child.kill()
    expect(await ended).toEqual([0, null])
    expect(readFileSync(log, 'utf8').includes('stopping')).toBe(end === 'has room again')
  },
)

test('a database that is made read-only, as hosted ones are when full, is treated the same', async () => {
  const guild = await guildIn(await temporaryFolder())
  const { server, rover, databaseUrl } = guild
  async function setReadOnly(value) {
    await queryOnce(databaseUrl, `ALTER SYSTEM SET default_transaction_read_only = ${value}`)
    await queryOnce(databaseUrl, 'SELECT pg_reload_conf()')
  }

  await setReadOnly('on')
  const refusal = await writeUntilRefused(rover)
  expect(refusal.problems).toMatchObject([{ code: 'UNAVAILABLE' }])
  expect(await readiness(server)).toBe(503)

  await setReadOnly('off')
  await expectRecovery(guild, refusal)
})
