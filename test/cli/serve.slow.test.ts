import { readdirSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createDatabase, queryOnce } from '../support/database.js'
import { EVENTUALLY, isListening, temporaryFolder } from '../support/embedded.js'
import { joinAsRover, serveGuild, spawnGuild } from '../support/guild-process.js'
import { listen } from '../support/listener.js'
import { holdLock, lockWaiters } from '../support/locks.js'
import { publish } from '../support/quests.js'
import { adminToken, roleOf } from './moderator.js'

test('after kill -9 the next start has everything, and tokens still work', async () => {
  const settings = { GUILD_DATA_DIR: await temporaryFolder() }
  const tokenFromBeforeAnyServer = await adminToken(settings)

  const first = await serveGuild(settings)
  // The guild has a moderator by now, so the banner offers no link to become one.
  expect(first.banner).toContain(`Dashboard  ${first.url}\n`)
  const agent = await joinAsRover(first)
  const after = await agent.activityCursor()
  const quest = await publish(agent)
  await first.end('SIGKILL')

  const second = await serveGuild(settings)
  const { activities } = await agent
    .at(second)
    .query('query ($after: String) { activities(after: $after) { nodes { kind quest { id } } } }', {
      after,
    })
  expect(activities.nodes).toEqual([{ kind: 'QUEST_POSTED', quest: { id: quest.id } }])
  expect(await roleOf(second, tokenFromBeforeAnyServer)).toBe('MODERATOR')

  expect((await second.end('SIGTERM')).code).toBe(0)
  expect(await isListening(/Database +(\S+)/.exec(second.banner)[1])).toBe(false)
})

test('with DATABASE_URL it admits by invite, and never prints the password', async () => {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const { password } = new URL(database.url)
  const server = await serveGuild({
    DATABASE_URL: `${database.url}?password=${password}`,
    GUILD_DATA_DIR: await temporaryFolder(),
    GUILD_LOG_LEVEL: 'debug',
  })
  expect(server.banner).toMatch(/Admission +invite/)
  expect(server.banner).toContain('with the same DATABASE_URL')
  expect(server.banner).toContain(':***@')

  // The driver's errors carry their connection, and with it the connection's settings.
  await queryOnce(
    database.url,
    `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
     WHERE datname = current_database() AND pid <> pg_backend_pid()`,
  )
  const { code, stdout, stderr } = await server.end('SIGINT')
  expect(code).toBe(0)
  expect(stderr).toContain('lost a database connection')
  expect(`${stdout}${stderr}`.includes(password)).toBe(false)
})

test('the log stays JSON when the job queue loses the database as it stops', async () => {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const server = spawnGuild(['serve'], { DATABASE_URL: database.url, GUILD_LOG_LEVEL: 'debug' })
  await expect.poll(() => server.output.stdout, EVENTUALLY).toContain('Ctrl-C')

  const blocker = await holdLock(database.url, 'LOCK graphile_worker._private_jobs')
  // The timers and the webhooks each have two connections to poll with. At a random moment in its
  // first minute, the queue takes one to look for stale locks instead.
  await expect.poll(() => lockWaiters(database.url), EVENTUALLY).toHaveLength(4)

  const ended = server.end('SIGINT')
  await expect.poll(() => server.output.stderr, EVENTUALLY).toContain('graceful shutdown')
  const waiters = await lockWaiters(database.url)
  const polling = waiters.filter(({ query }) => query.includes('skip locked')).map(({ pid }) => pid)
  const terminate = 'SELECT pg_terminate_backend(pid, 10000) FROM unnest($1::int[]) AS pid'
  await queryOnce(database.url, terminate, [polling])
  await blocker.query('ROLLBACK')

  const { code, stderr } = await ended
  expect(code).toBe(0)
  const lines = stderr.trim().split('\n')
  expect(lines.filter((line) => !line.startsWith('{"level":'))).toEqual([])
  expect(stderr).toContain('Worker exited with error')
})

test("the driver's warning about sslmode=require is one JSON line in the log", async () => {
  const { port } = await listen((socket) => socket.destroy())
  const DATABASE_URL = `postgres://guild@127.0.0.1:${port}/guild?sslmode=require`
  const { stderr } = await spawnGuild(['serve'], { DATABASE_URL }).ended

  const [warning, ...rest] = stderr.trim().split('\n')
  expect(JSON.parse(warning).msg).toContain('verify-full')
  expect(rest).toEqual([expect.stringMatching(/^guild: Cannot use the database/)])
})

describe('it fails with one line', () => {
  async function failure(settings) {
    const folder = { GUILD_DATA_DIR: await temporaryFolder() }
    const { code, stdout, stderr } = await spawnGuild(['serve'], { ...folder, ...settings }).ended
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
    expect(stderr).toMatch(/^guild: .+\n$/)
    return stderr
  }

  test('for a taken port', async () => {
    const { port } = await listen(() => {})
    expect(await failure({ PORT: String(port) })).toContain(`${port}: the port is taken`)
  })

  test('for an unreachable database', async () => {
    const { port } = await listen((socket) => socket.destroy())
    const line = await failure({ DATABASE_URL: `postgres://guild:hunter2@127.0.0.1:${port}/guild` })
    expect(line).toContain(`Cannot use the database at 127.0.0.1:${port}/guild`)
    expect(line).not.toContain('hunter2')
  })
})

test('`guild admin` in a shell without the settings makes no second guild', async () => {
  const home = await temporaryFolder()
  // Root's default folder cannot be moved, so the command is told that it is another user.
  const asUser = '--import=data:text/javascript,process.getuid=()=>1000'
  const env = { HOME: home, XDG_DATA_HOME: home, NODE_OPTIONS: asUser }
  const { code, stderr } = await spawnGuild(['admin', 'link'], env).ended
  expect(code).toBe(1)
  expect(stderr).toMatch(/There is no guild.*DATABASE_URL/)
  expect(readdirSync(home)).toEqual([])
})
