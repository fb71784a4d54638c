import { decodeJwt } from 'jose'
import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { anEvent } from '../support/events.js'
import { expectRefused, forgedFromDatabase } from '../support/tokens.js'
import { restore } from './fixture/dump.js'
import { serveRestored } from './fixture/open.js'
import { Release } from './releases.js'

const release = new Release('0.1.0')
const notes = JSON.parse(release.read('guild.json'))

const upgraded = async () => serveRestored(await restore(release.read('database.sql')), notes)
const withoutSecret = (guild, id) => forgedFromDatabase(guild, id, () => undefined)

test('a token without a secret gets one when it is renewed', async () => {
  const guild = await upgraded()
  const old = await guild.withToken(notes.tokens.leader)
  const renewed = await guild.withToken((await old.do('credentialRotate')).token)
  expect(renewed.id).toBe(old.id)
  await expectRefused(await withoutSecret(guild, old.credentialId))
  await expectRefused(await withoutSecret(guild, renewed.credentialId))
})

test('no token can be signed for a stored chat link', async () => {
  const guild = await upgraded()
  const links = await guild.sql(
    'SELECT credential_id FROM chat_identities WHERE credential_id IS NOT NULL',
  )
  expect(links).not.toEqual([])
  for (const link of links) await expectRefused(await withoutSecret(guild, link.credential_id))
})

test('revoking a stored token ends the one that was rotated from it', async () => {
  const database = await restore(release.read('database.sql'))
  const { jti: id, sub: actorId } = decodeJwt(notes.tokens.leader)
  // The rows that a rotation left, once its successor had been used.
  const [successor] = await queryOnce(
    database.url,
    `INSERT INTO credentials (id, actor_id, key_id, created_at, expires_at)
     SELECT gen_random_uuid(), actor_id, key_id, $2, expires_at FROM credentials WHERE id = $1
     RETURNING id`,
    [id, notes.time],
  )
  const data = { action: 'credentialRotate', outcome: 'allowed', by: 'actor', credentialId: id }
  const entry = { kind: 'COMMAND', audience: 'AUDIT', actorId, data, occurredAt: notes.time }
  await queryOnce(database.url, 'INSERT INTO pending_events (events) VALUES ($1)', [
    JSON.stringify([anEvent('credentialRotate allowed', entry)]),
  ])

  const guild = await serveRestored(database, notes)
  const { token } = await withoutSecret(guild, successor.id)
  expect((await guild.withToken(token)).id).toBe(actorId)
  await (await guild.moderator()).do('credentialRevoke', { id })
  await expectRefused({ guild, token })
})

test('a stored chat group and link end with the token that made them', async () => {
  const guild = await upgraded()
  const standing = `SELECT made_with_id FROM chat_groups WHERE unbound_at IS NULL
    UNION SELECT made_with_id FROM chat_identities WHERE actor_id IS NOT NULL`
  const makers = await guild.sql(standing)
  expect(makers).not.toEqual([])
  const moderator = await guild.moderator()
  for (const { made_with_id: id } of makers) await moderator.do('credentialRevoke', { id })
  expect(await guild.sql(standing)).toEqual([])
})
