// Run by `npm run release:record`. It is a test so that it can use what the tests build guilds with.

import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { savedGuestTokens } from '../../../src/cli/profiles/guest-tokens.js'
import { packageVersion } from '../../../src/platform/package-files.js'
import { Machine } from '../../support/cli.js'
import { ALL_SCOPES } from '../../support/guild.js'
import { receiptsOf } from '../../support/receipts.js'
import { emptyTables, readContents } from '../fixture/contents.js'
import { restore } from '../fixture/dump.js'
import { senderTo } from '../fixture/notes.js'
import { serveRestored } from '../fixture/open.js'
import { Release } from '../releases.js'
import { describeSurfaces } from '../surfaces/index.js'
import { askEverything } from './answers.js'
import { fillAndDump } from './guild.js'

test(`record release ${packageVersion()}`, async () => {
  const surfaces = await describeSurfaces()
  const { guild, readers, sql, notes } = await fillAndDump()
  const { leader, outsider, quest, delegationId } = readers

  const machine = new Machine()
  await machine.signIn(leader, { name: 'leader' })
  const pass = { token: notes.tokens.guest, scopes: ALL_SCOPES }
  await savedGuestTokens(machine.store, leader.token).set(notes.url, pass)
  const [receipt] = await receiptsOf(outsider)
  const issuer = await (await fetch(`${guild.url}/.well-known/guild.json`)).text()
  await guild.stop()

  const database = await restore(sql)
  const empty = emptyTables(await readContents(database.url))
  expect(empty, 'Fill these in test/compatibility/record/guild.ts').toEqual([])
  const send = senderTo(await serveRestored(database, notes), notes, surfaces['operations.graphql'])
  const exchanges = await askEverything(send, {
    actor: leader.id,
    delegation: delegationId,
    party: quest.partyId,
    quest: quest.id,
    room: quest.partyId,
  })

  const files = {
    ...surfaces,
    'database.sql': sql,
    'guild.json': JSON.stringify(notes, null, 2),
    'answers.jsonl': exchanges.map((exchange) => JSON.stringify(exchange)).join('\n'),
    'receipt.jwt': receipt.credential,
    'issuer.json': issuer,
  }
  // Last, so that a run that fails leaves the release as it was.
  const release = new Release(packageVersion())
  rmSync(release.path(), { recursive: true, force: true })
  mkdirSync(release.path(), { recursive: true })
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(release.path(name), `${text.trim()}\n`)
  }
  cpSync(machine.env.GUILD_CONFIG_DIR, release.path('config'), { recursive: true })
})
