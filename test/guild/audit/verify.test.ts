import { expect, test } from 'vitest'
import { readCheckpoint, signCheckpoint } from '../../../src/guild/oversight/audit/checkpoint.js'
import { verifyLog } from '../../../src/guild/oversight/audit/verify.js'
import { inTransaction } from '../../../src/platform/database/transaction.js'
import { chainHash, readHead } from '../../../src/platform/events/chain.js'
import { useStory } from './story.js'
import { rechain, tamper } from './tampering.js'

const story = useStory()
const { guild } = story

const prisma = () => guild.server.guild.database.prisma

/** What verification says after a change, which is then rolled back. */
async function verdictAfter(change, checkpoint?) {
  const rollBack = new Error('Roll back')
  let verdict
  const attempt = inTransaction(guild.server.guild.database, async (tx) => {
    await tamper(tx, change)
    verdict = await verifyLog(tx, checkpoint)
    throw rollBack
  })
  await expect(attempt).rejects.toBe(rollBack)
  return verdict
}

test('an untouched log is intact, up to its head', async () => {
  const head = await readHead(prisma())
  expect(await verifyLog(prisma())).toEqual({ intact: true, head })
  expect(await verifyLog(prisma(), head)).toEqual({ intact: true, head })
})

test.each([
  ["UPDATE events SET summary = 'x' WHERE position IN (7, 9)", /^Entry 7 \(.*\) was altered/],
  ['UPDATE events SET data = data || \'{"a": 1}\' WHERE position = 9', /^Entry 9 .* altered/],
  ["UPDATE events SET occurred_at = '2020-01-01' WHERE position = 3", /^Entry 3 .* altered/],
  ['DELETE FROM events WHERE position = 5', /^Entry 5 is missing/],
  ['DELETE FROM events WHERE position = 1', /^Entry 1 is missing/],
  [
    "UPDATE delegation_revisions SET scopes = '{NEGOTIATE}' WHERE change = 'INVITE'",
    /no longer matches revision 1 of delegation/,
  ],
  ["DELETE FROM delegation_revisions WHERE change = 'PAUSE'", /no longer matches revision 2/],
  [
    `INSERT INTO delegation_revisions
       (delegation_id, revision, change, changed_by_id, changed_at, scopes, autonomy, status)
     SELECT id, 9, 'UPDATE', member_id, now(), scopes, autonomy, status FROM delegations LIMIT 1`,
    /^Revision 9 of delegation .* is in no entry/,
  ],
  ["UPDATE delegations SET scopes = scopes || '{NEGOTIATE}'", /differs from its history/],
  ["UPDATE delegations SET status = 'ACTIVE'", /differs from its history/],
  ['UPDATE delegations SET max_reward_amount = max_reward_amount * 2', /differs from its history/],
  [
    "UPDATE delegations SET member_id = (SELECT id FROM actors WHERE handle = 'moderator')",
    /differs from its history/,
  ],
  [
    `INSERT INTO delegations (id, member_id, agent_id, scopes, autonomy, created_at)
     SELECT gen_random_uuid(), member_id, agent_id, scopes, autonomy, now()
     FROM delegations WHERE status = 'REVOKED'`,
    /differs from its history/,
  ],
])('finds %s', async (statement, problem) => {
  expect(await verdictAfter((tx) => tx.$executeRawUnsafe(statement))).toEqual({
    intact: false,
    problem: expect.stringMatching(problem),
  })
})

test('a rewrite with fresh hashes passes alone, and shows against a checkpoint', async () => {
  async function rewrite(tx) {
    await tx.event.update({ where: { position: 7 }, data: { summary: 'Nothing happened.' } })
    await rechain(tx)
  }
  const head = await readHead(prisma())
  expect((await verdictAfter(rewrite)).intact).toBe(true)
  expect((await verdictAfter(rewrite, head)).problem).toContain('rewritten after the checkpoint')
})

test('a log that was cut short passes alone, and shows against a checkpoint', async () => {
  const head = await readHead(prisma())
  const cut = (tx) => tx.event.deleteMany({ where: { position: { gt: head.position - 2n } } })
  expect((await verdictAfter(cut)).intact).toBe(true)
  expect((await verdictAfter(cut, head)).problem).toBe(
    `Entries ${head.position - 1n} to ${head.position} are missing: the checkpoint has them.`,
  )
})

test('a log of several pages is checked to its end', async () => {
  const { hash, ...last } = await prisma().event.findFirst({ orderBy: { position: 'desc' } })
  let head = { position: last.position, hash }
  const data = Array.from({ length: 2100 }, () => {
    const event = { ...last, id: crypto.randomUUID(), position: head.position + 1n }
    head = { position: event.position, hash: chainHash(head.hash, event) }
    return { ...event, ...head }
  })
  data.at(-1).summary = 'Nothing happened.'
  const { problem } = await verdictAfter((tx) => tx.event.createMany({ data }))
  expect(problem).toMatch(new RegExp(`^Entry ${head.position} .* altered`))
})

test('a checkpoint outlives a rotation of the key, and is no token', async () => {
  const head = await readHead(prisma())
  const checkpoint = await signCheckpoint(prisma(), head, guild.now())
  await story.moderator.do('signingKeyRotate')
  expect(await readCheckpoint(prisma(), checkpoint)).toEqual(head)
  expect(await readCheckpoint(prisma(), story.moderator.token)).toBeNull()

  const headers = { authorization: `Bearer ${checkpoint}` }
  const { errors } = await guild.anonymous.request('{ viewer { id } }', {}, headers)
  expect(errors[0].extensions.code).toBe('UNAUTHENTICATED')
})
