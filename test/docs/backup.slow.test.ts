import { execFile } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { chmod, stat } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, inject, onTestFinished, test } from 'vitest'
import {
  installedFallback,
  machineFolders,
  runnableVersion,
} from '../../src/platform/database/embedded/binaries.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { startHere, temporaryFolder } from '../support/embedded.js'
import { TestGuild } from '../support/guild.js'
import { runGuild } from '../support/guild-command.js'
import { GUILD_COMMAND } from '../support/guild-process.js'
import { publish, questAtWork, readQuest } from '../support/quests.js'
import { inboxOf, say } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'
import { commandsUnder } from './pages.js'

/** The folder of a pg_dump that fits the PostgreSQL which the tests run, if the machine has one. */
async function findClientPrograms() {
  const [server] = await queryOnce(
    inject('templateUrl').replace(/\w+$/, 'postgres'),
    'SHOW server_version',
  )
  for (const folder of await machineFolders()) {
    const fits = (await runnableVersion(folder)) === Number.parseInt(server.server_version)
    if (fits && existsSync(join(folder, 'pg_dump'))) return folder
  }
  return undefined
}

const clientPrograms = await findClientPrograms()
const fallbackPackage = installedFallback()

/** Runs the commands under a heading of the page, in a folder, and returns what they printed. */
async function follow(heading, cwd, settings) {
  const commands = commandsUnder('docs/reliability.md', heading)
  const script = `guild() { "$NODE" "$GUILD" "$@"; }\n${commands}`
  const PATH = [clientPrograms ?? [], process.env.PATH].flat().join(delimiter)
  const env = { PATH, NODE: process.execPath, GUILD: GUILD_COMMAND, ...settings }
  return (await promisify(execFile)('sh', ['-ec', script], { cwd, env })).stdout
}

/** A server on the database or data folder that the settings name, until the end of the test. */
async function serve(settings) {
  const guild = new TestGuild(settings)
  // It must not make a database of its own.
  guild.database = { drop() {} }
  onTestFinished(() => guild.close())
  return guild.start()
}

async function databaseUrl(settings) {
  return (await runGuild(['admin', 'database'], settings)).stdout.trim()
}

/** An empty database that belongs to a user without special rights, as a host provides it. */
async function hostedDatabase() {
  const database = await createDatabase({ migrated: false })
  onTestFinished(() => database.drop())
  const url = new URL(database.url)
  url.username = `owner_${randomBytes(8).toString('hex')}`
  url.password = 'secret'
  await queryOnce(
    database.url,
    `CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}';
     ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${url.username}`,
  )
  return url.href
}

async function liveALittle(guild) {
  const { member, agent } = await guild.memberWithAgent()
  const rover = await guild.freeAgent()
  const quest = await questAtWork(agent, [rover])
  const sending = {
    idempotencyKey: randomUUID(),
    input: { to: { actorId: rover.id }, text: '请看一下北岸' },
  }
  const { message } = await member.do('messageSend', sending)
  const cursor = await rover.activityCursor()
  return { member, agent, rover, quest, sending, message, cursor, inbox: await inboxOf(rover) }
}

/** Returns a cursor that the backup, which has been taken, does not reach. */
async function liveOn({ member, rover }) {
  await say(member, rover, 'This will be lost')
  return rover.activityCursor()
}

/** With the old tokens, keys and cursor, on a server that has only the restored database. */
async function expectLifeToGoOn(before, settings, lostCursor?) {
  const guild = await serve(settings)
  const [member, agent, rover] = [before.member, before.agent, before.rover].map((each) =>
    each.at(guild),
  )
  expect(await readQuest(rover, before.quest)).toEqual({ status: 'IN_PROGRESS' })
  expect(before.inbox).not.toEqual([])
  expect(await inboxOf(rover)).toEqual(before.inbox)
  expect((await member.do('messageSend', before.sending)).message.id).toBe(before.message.id)

  const next = await publish(agent)
  expect(next.code).not.toBe(before.quest.code)
  expect((await say(member, rover, 'Welcome back')).woke).toEqual([rover.handle])
  const socket = rover.socket()
  onTestFinished(() => socket.close())
  const posted = socket.subscribe(
    'subscription ($after: String) { activity(after: $after, kinds: [QUEST_POSTED]) { quest { id } } }',
    { after: before.cursor },
  )
  expect(await posted.next()).toEqual({ quest: { id: next.id } })

  if (lostCursor) {
    const answer = await rover.request(`{ activities(after: "${lostCursor}") { nodes { id } } }`)
    expect(problemsOf(answer)).toMatchObject([{ code: 'UNKNOWN_CURSOR' }])
  }

  const url = await databaseUrl(settings)
  const erasing = queryOnce(url, 'DELETE FROM events')
  await expect(erasing).rejects.toThrow(/events/)
  const openToAll = await queryOnce(
    url,
    "SELECT proname FROM pg_proc WHERE prosecdef AND has_function_privilege('public', oid, 'EXECUTE')",
  )
  expect(openToAll).toEqual([])
}

const VERIFIED = /The log is intact over \d+ entries, and agrees with the checkpoint/

test.runIf(clientPrograms)("a running guild's dump is restored under another user", async () => {
  const folder = await temporaryFolder()
  const original = { DATABASE_URL: await hostedDatabase() }
  const server = await serve(original)
  const before = await liveALittle(server)
  await follow('Back up a PostgreSQL server', folder, original)
  expect((await stat(join(folder, 'guild.dump'))).mode & 0o777).toBe(0o600)
  const lostCursor = await liveOn(before)
  await server.stop()

  const restored = { DATABASE_URL: await hostedDatabase() }
  expect(await follow('Restore to a PostgreSQL server', folder, restored)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, restored, lostCursor)
})

test('the embedded database is copied without pg_dump, but not while it runs', async () => {
  const folder = await temporaryFolder()
  // As root, PostgreSQL runs as another user, who must be able to reach the restored copy.
  await chmod(folder, 0o711)
  const original = { GUILD_DATA_DIR: await temporaryFolder() }
  if (fallbackPackage) {
    const binarySources = { machine: [], fallbackPackage }
    await (await startHere(original.GUILD_DATA_DIR, { binarySources })).release()
  }
  const server = await serve(original)
  const before = await liveALittle(server)
  await expect(follow('Back up the embedded database', folder, original)).rejects.toThrow()
  expect(existsSync(join(folder, 'guild.tar'))).toBe(false)
  await server.stop()
  await follow('Back up the embedded database', folder, original)
  const again = await serve(original)
  const lostCursor = await liveOn({
    member: before.member.at(again),
    rover: before.rover.at(again),
  })
  await again.stop()

  const restored = { GUILD_DATA_DIR: join(folder, 'restored') }
  expect(await follow('Restore the embedded database', folder, restored)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, restored, lostCursor)
})

test.runIf(clientPrograms)('a guild moves from the embedded database to a server', async () => {
  const folder = await temporaryFolder()
  const original = { GUILD_DATA_DIR: await temporaryFolder() }
  const server = await serve(original)
  const before = await liveALittle(server)
  const embedded = { DATABASE_URL: await databaseUrl(original) }
  // Its grants name a role that the new server lacks.
  expect((await runGuild(['admin', 'auditor'], embedded)).stdout).toContain('guild_auditor')
  await follow('Back up a PostgreSQL server', folder, embedded)
  await server.stop()

  const outside = { DATABASE_URL: await hostedDatabase() }
  expect(await follow('Restore to a PostgreSQL server', folder, outside)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, outside)
})
