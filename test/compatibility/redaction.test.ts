import { expect, test } from 'vitest'
import { readCheckpoint } from '../../src/guild/audit/checkpoint.js'
import { verifyLog } from '../../src/guild/audit/verify.js'
import { readQuest } from '../support/quests.js'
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
