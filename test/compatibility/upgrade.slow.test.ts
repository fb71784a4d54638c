import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { startBridge } from '../../src/gateways/chat/bridge.js'
import { HOUR, later, SECOND } from '../../src/platform/clock.js'
import { MIGRATIONS_FOLDER, migrate } from '../../src/platform/database/migrate.js'
import { MemoryChat } from '../support/chat.js'
import { Machine } from '../support/cli.js'
import { queryOnce } from '../support/database.js'
import { readQuest } from '../support/quests.js'
import { readRoom, say, until } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'
import { Visitor } from '../support/visitor.js'
import { emptyTables, losses, readContents } from './fixture/contents.js'
import { restore } from './fixture/dump.js'
import { MOVED } from './fixture/moved.js'
import { type Notes, senderTo } from './fixture/notes.js'
import { expectIntactLog, serveRestored } from './fixture/open.js'
import { type Release, releases } from './releases.js'

/** Restores a release's dump, and returns what the migrations in `folder` lose of it. */
async function lossesByMigrating(release: Release, folder: string, moved = {}): Promise<string[]> {
  const { url, drop } = await restore(release.read('database.sql'))
  onTestFinished(drop)
  const before = await readContents(url)
  expect(emptyTables(before)).toEqual([])
  await migrate(url, folder)
  return losses(before, await readContents(url, { ...MOVED[release.version], ...moved }))
}

describe.each(releases())('what $version stored', (release) => {
  const notes: Notes = JSON.parse(release.read('guild.json'))
  const operations = release.read('operations.graphql')

  test('fills every table, and the migrations keep each row and value', async () => {
    expect(await lossesByMigrating(release, MIGRATIONS_FOLDER)).toEqual([])
  })

  test('takes the cursors that the release gave out, but none that a restore has undone', async () => {
    const database = await restore(release.read('database.sql'))
    const [{ end }] = await queryOnce(database.url, 'SELECT max(position)::int AS end FROM events')
    const guild = await serveRestored(database, notes)
    const moderator = new Visitor(guild, notes.tokens.moderator)
    const cursorOf = (place: string) => Buffer.from(place).toString('base64url')
    await say(moderator, 'hall', 'Upgraded')
    const [{ newest }] = await guild.sql('SELECT max(position) AS newest FROM events')

    const stream = `subscription { activity(after: "${cursorOf(`position:${end}`)}") { message { text } } }`
    await moderator
      .socket()
      .subscribe(stream)
      .until(({ message }) => message?.text === 'Upgraded')
    const undone = await moderator.request(
      `{ activities(after: "${cursorOf(`position:${newest}`)}") { nodes { id } } }`,
    )
    expect(problemsOf(undone)).toMatchObject([{ code: 'UNKNOWN_CURSOR' }])

    const [{ id }] = await guild.sql(
      `SELECT party_id AS id FROM rooms WHERE kind = 'PARTY' ORDER BY last_sequence DESC`,
    )
    await moderator.do('partyInspect', { id, reason: 'Upgrade' })
    const { messages } = await readRoom(
      moderator,
      id,
      `messages(after: "${cursorOf('sequence:1')}") { nodes { cursor } }`,
    )
    expect(messages.nodes[0].cursor).toBe(cursorOf('sequence:2'))
  })

  test('lets the work that was under way be finished', async () => {
    const guild = await serveRestored(await restore(release.read('database.sql')), notes)
    const send = senderTo(guild, notes, operations)
    expect(await send(notes.answered)).toMatchObject({ quest: { id: notes.answered.id } })
    for (const request of notes.remainingWork) {
      expect((await send(request)).userErrors, request.operation).toEqual([])
    }
    const publisher = new Visitor(guild, notes.tokens.publisher)
    expect(await readQuest(publisher, { id: notes.questId })).toEqual({ status: 'COMPLETED' })

    const chat = Object.assign(new MemoryChat(), { appId: notes.chat.appId })
    guild.moreGateways = [(host) => startBridge(host, chat)]
    vi.setSystemTime(later(guild.now(), HOUR))
    await guild.restart()
    for (const words of notes.chat.owed) await chat.awaitText(notes.chat.chatId, words)

    const { id, expiresAt } = notes.lapsingApproval
    const expired = `SELECT FROM approvals WHERE id = $1 AND status = 'EXPIRED'`
    expect(await guild.sql(expired, [id])).toEqual([])
    vi.setSystemTime(later(new Date(expiresAt), SECOND))
    await until(async () => (await guild.sql(expired, [id])).length > 0)
    await expectIntactLog(guild, notes)
  })
})

describe('a further migration', () => {
  function lossesBy(sql: string, moved = {}): Promise<string[]> {
    const { folder } = new Machine()
    cpSync(MIGRATIONS_FOLDER, folder, { recursive: true })
    mkdirSync(join(folder, '99990101000000_further'))
    writeFileSync(join(folder, '99990101000000_further', 'migration.sql'), sql)
    return lossesByMigrating(releases()[0], folder, moved)
  }

  test('is caught if it drops or changes data', async () => {
    const found = await lossesBy(`
      DROP TABLE quest_origins;
      ALTER TABLE peers DROP COLUMN keys_fetched_at;
      DELETE FROM waivers;
      UPDATE chat_identities SET name = 'Nobody' WHERE name = 'Gus';
      ALTER SEQUENCE quest_numbers RESTART`)
    expect(found.toSorted()).toEqual([
      'public.chat_identities has lost or changed 1 of its rows',
      'public.peers.keys_fetched_at is gone',
      'public.quest_numbers would give a number again',
      'public.quest_origins is gone',
      'public.waivers has lost or changed 1 of its rows',
    ])
  })

  test('passes if it adds, or says where it moved something', async () => {
    const sql = `
      CREATE TABLE banners (id int);
      ALTER TABLE quests ADD COLUMN banner_id int DEFAULT 1;
      ALTER TABLE peers RENAME COLUMN name TO title`
    const moved = { 'public.peers': 'SELECT *, title AS name FROM peers' }
    expect(await lossesBy(sql, moved)).toEqual([])
  })
})
