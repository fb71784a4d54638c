import { expect, test } from 'vitest'
import { readCheckpoint } from '../../src/guild/oversight/audit/checkpoint.js'
import { verifyLog } from '../../src/guild/oversight/audit/verify.js'
import { readQuest } from '../support/quests.js'
import { say } from '../support/talk.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { Release } from './releases.js'

const release = new Release('0.1.0')
const notes = JSON.parse(release.read('guild.json'))

test('a title that 0.1.0 logged can be redacted out of sight, and its checkpoint still holds', async () => {
  const guild = await serveRestored(await restore(release.read('database.sql')), notes)
  const publisher = await guild.withToken(notes.tokens.publisher)
  const { title, code } = await readQuest(publisher, { id: notes.questId }, 'title code')
  const shown = async () =>
    JSON.stringify([
      await publisher.query(
        `{ activities(questId: "${notes.questId}", last: 200) { nodes { summary } } }`,
      ),
      await guild.sql('SELECT subject_title FROM audit.actions WHERE quest_code = $1', [code]),
    ])
  expect(await shown()).toContain(title)

  await publisher.do('textRedact', { id: notes.questId, text: title })
  expect(await shown()).not.toContain(title)
  expect(await readQuest(publisher, { id: code }, 'title')).toEqual({ title: '[redacted]' })
  const { prisma } = guild.server.guild.database
  const checkpoint = await readCheckpoint(prisma, notes.checkpoint)
  expect(await verifyLog(prisma, checkpoint)).toMatchObject({ intact: true })
})

test("redacting a message with a short note hides none of 0.1.0's entries", async () => {
  const guild = await serveRestored(await restore(release.read('database.sql')), notes)
  const publisher = await guild.withToken(notes.tokens.publisher)
  const [party] = await guild.sql(
    `SELECT party_id AS "partyId" FROM quests WHERE publisher_id = $1 AND status = 'IN_PROGRESS'`,
    [publisher.id],
  )
  const sent = await say(publisher, party, '[task] id=new status=create note=e')
  expect(sent.codes).toEqual([])
  await publisher.do('messageRedact', { id: sent.message.id })
  expect(
    await guild.sql('SELECT original_text FROM events WHERE original_text IS NOT NULL'),
  ).toEqual([])
})
