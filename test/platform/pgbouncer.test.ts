import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { DAY, later } from '../../src/platform/clock.js'
import { locateDatabase } from '../../src/platform/database/locate.js'
import { MIGRATIONS_FOLDER } from '../../src/platform/database/migrate.js'
import { readMigrations } from '../../src/platform/database/migration-history.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { EVENTUALLY } from '../support/embedded.js'
import { TestGuild } from '../support/guild.js'
import { findPgBouncer, startPgBouncer } from '../support/pgbouncer.js'
import { completedQuest, publish, questAtWork } from '../support/quests.js'
import { setupFailure } from '../support/setup-failure.js'
import { awaitInbox, takeInbox, until } from '../support/talk.js'

describe.skipIf(!findPgBouncer())('three servers, started at once behind PgBouncer,', () => {
  let database
  let bouncer
  let guild
  let servers

  beforeAll(async () => {
    database = await createDatabase({ migrated: false })
    const name = new URL(database.url).pathname.slice(1)
    await queryOnce(database.url, `ALTER DATABASE ${name} SET timezone = 'Asia/Shanghai'`)
    bouncer = await startPgBouncer(database.url)
    guild = new TestGuild({ DATABASE_URL: bouncer.url, DATABASE_DIRECT_URL: database.url })
    guild.database = database
    servers = await Promise.all([guild.start(), guild.anotherServer(), guild.anotherServer()])
  })

  afterAll(async () => {
    try {
      await guild?.close()
    } finally {
      await bouncer?.stop()
    }
  })

  test('migrate an empty database once', async () => {
    const applied = await guild.sql(
      'SELECT migration_name AS name FROM _prisma_migrations ORDER BY migration_name',
    )
    const migrations = await readMigrations(MIGRATIONS_FOLDER)
    expect(applied).toEqual(migrations.map(({ name }) => ({ name })))
  })

  test('each listen on a session of their own', async () => {
    const listeners = () =>
      guild.sql(`SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND query = 'LISTEN "guild_events"'`)
    await expect.poll(listeners, EVENTUALLY).toHaveLength(servers.length)
  })

  test('play quests side by side, and each tells its subscribers of all of them', async () => {
    const watcher = await guild.freeAgent()
    const streams = await Promise.all(
      servers.map((server) =>
        watcher.at(server).watchActivity('quest { id }', 'kinds: [QUEST_COMPLETED]'),
      ),
    )
    const quests = await Promise.all(
      [...servers, ...servers].map(async (server, index) => {
        const holder = await servers[(index + 1) % servers.length].freeAgent()
        return completedQuest(await server.member(), [holder])
      }),
    )

    for (const stream of streams) {
      const heard = (await stream.take(quests.length)).map(({ quest }) => quest.id)
      expect(new Set(heard)).toEqual(new Set(quests.map(({ id }) => id)))
    }
  })

  test("store the right instant, whatever zone the pooler's other clients use", async () => {
    const agent = await guild.freeAgent()
    const deadline = '2130-03-04T18:00:00+08:00'
    for (const server of [...servers, ...servers]) {
      expect(await queryOnce(bouncer.url, 'SHOW timezone')).toEqual([{ TimeZone: 'Asia/Shanghai' }])
      await queryOnce(bouncer.url, `SET timezone = 'America/Lima'`)
      const { id } = await publish(agent.at(server), ['scout'], { deadline })
      expect(await guild.sql('SELECT deadline FROM quests WHERE id = $1', [id])).toEqual([
        { deadline: new Date(deadline) },
      ])
    }
  })

  test('run timers', async () => {
    const member = await guild.member()
    const deadline = later(guild.now(), DAY).toISOString()
    await questAtWork(member, [await guild.freeAgent()], { deadline })
    await takeInbox(member)
    await guild.advance(DAY)
    const kinds = []
    await until(async () => {
      kinds.push(...(await awaitInbox(member)).map(({ kind }) => kind))
      return kinds.includes('QUEST_OVERDUE')
    })
    expect(kinds.filter((kind) => kind === 'QUEST_OVERDUE')).toHaveLength(1)
  })

  test('would not start without the direct URL', async () => {
    const message = await setupFailure(locateDatabase({ DATABASE_URL: bouncer.url }))
    expect(message).toMatch(/pooler.*DATABASE_DIRECT_URL/)
  })
})

describe('a direct URL is refused', () => {
  async function newDatabase() {
    const database = await createDatabase({ migrated: false })
    onTestFinished(() => database.drop())
    return database.url
  }

  test('if it names another database', async () => {
    const settings = { DATABASE_URL: await newDatabase(), DATABASE_DIRECT_URL: await newDatabase() }
    expect(await setupFailure(locateDatabase(settings))).toContain('the same database')
  })

  test('by its own name, if it cannot be used', async () => {
    const url = await newDatabase()
    const settings = { DATABASE_URL: url, DATABASE_DIRECT_URL: `${url}_missing` }
    expect(await setupFailure(locateDatabase(settings))).toContain('(DATABASE_DIRECT_URL)')
  })

  test('if it is set alone', async () => {
    const settings = { DATABASE_DIRECT_URL: await newDatabase() }
    expect(await setupFailure(locateDatabase(settings))).toContain('needs DATABASE_URL')
  })
})
