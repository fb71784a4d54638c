import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { makeTokenVerifier } from '../../../src/guild/authority/identity/tokens.js'
import { commands } from '../../../src/guild/kernel/command.js'
import { useGuild } from '../../support/guild.js'
import { holdLock } from '../../support/locks.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { takeKinds } from '../../support/talk.js'

const guild = useGuild()

async function team() {
  const [leader, worker] = [await guild.freeAgent('Leader'), await guild.freeAgent('Worker')]
  const quest = await questAtWork(leader, [worker])
  return { leader, worker, quest, partyId: quest.partyId }
}

/** Starts commands in one turn of the event loop, which requests over sockets do only by chance. */
async function arriveTogether(requests) {
  const { guild: running } = guild.server
  const verify = makeTokenVerifier(running)
  const sessions = await Promise.all(requests.map(([sender]) => verify(sender.token)))
  return requests.map(([, name, args], index) =>
    running.execute(commands.get(name), { session: sessions[index], args }),
  )
}

const sendTogether = async (requests) => Promise.all(await arriveTogether(requests))

function saying(sender, { partyId }, text = 'Hello.', idempotencyKey = randomUUID()) {
  return [sender, 'messageSend', { input: { to: { partyId }, text }, idempotencyKey }]
}

/** The messages of these outcomes, in their order, each with the transaction that stored it. */
async function storedBy(outcomes) {
  const ids = outcomes.map(({ result }) => result.message)
  const rows = await guild.sql(
    'SELECT id, sequence, xmin::text AS transaction FROM messages WHERE id = ANY ($1)',
    [ids],
  )
  return ids.map((id) => rows.find((row) => row.id === id))
}

const transactionsOf = (messages) => new Set(messages.map(({ transaction }) => transaction)).size

async function auditOf(sender) {
  await guild.server.guild.log.flush()
  const rows = await guild.sql(
    `SELECT data->>'outcome' AS outcome FROM events
     WHERE kind = 'COMMAND' AND actor_id = $1 AND data->>'action' = 'messageSend' ORDER BY position`,
    [sender.id],
  )
  return rows.map(({ outcome }) => outcome)
}

test('commands in different parties commit together, each with its wake-up, audit entry and key', async () => {
  const teams = [await team(), await team(), await team()]
  const requests = teams.map((each) => saying(each.leader, each, `${each.worker.handle} Go.`))
  const outcomes = await sendTogether(requests)
  expect(transactionsOf(await storedBy(outcomes))).toBe(1)

  const replays = await sendTogether(requests)
  expect(replays.map(({ result }) => result)).toEqual(outcomes.map(({ result }) => result))
  for (const { leader, worker } of teams) {
    expect(await takeKinds(worker)).toEqual(['MESSAGE'])
    expect(await auditOf(leader)).toEqual(['allowed'])
  }
})

test('two commands in one party do not, even where they name it differently', async () => {
  const one = await team()
  const outcomes = await sendTogether([
    saying(one.leader, one),
    saying(one.worker, { partyId: one.quest.code }),
  ])
  const messages = await storedBy(outcomes)
  expect(messages.map(({ sequence }) => sequence)).toEqual([1, 2])
  expect(transactionsOf(messages)).toBe(2)
})

test('a command that must queue for its party stays out, and does not wait for the sharers', async () => {
  const [busy, other] = [await team(), await team()]
  const shared = vi.spyOn(guild.server.guild.sharedTransactions, 'run')
  onTestFinished(() => shared.mockRestore())
  const outcomes = await sendTogether([
    saying(busy.leader, busy),
    saying(busy.worker, busy),
    saying(other.leader, other),
  ])
  expect(shared).toHaveBeenCalledTimes(2)
  const [first, second] = await storedBy(outcomes)
  expect([first.sequence, second.sequence].toSorted((a, b) => a - b)).toEqual([1, 2])
})

test('of two who start one task at once, one gets it', async () => {
  const { leader, worker, quest } = await team()
  const { id, code } = await addTask(leader, quest)
  const outcomes = await sendTogether([
    [leader, 'taskStart', { id }],
    [worker, 'taskStart', { id: code }],
  ])
  expect(outcomes.map(({ userErrors }) => userErrors[0]?.code)).toEqual([undefined, 'TASK_TAKEN'])
})

test('a request and its retry that arrive together act once', async () => {
  const [one, other] = [await team(), await team()]
  const request = saying(one.leader, one)
  const [first, retry] = await sendTogether([request, request, saying(other.leader, other)])
  expect(retry.result).toEqual(first.result)
  expect(await auditOf(one.leader)).toEqual(['allowed'])
})

test('two quests between the same sides that are completed together count each other', async () => {
  const [ann, bob] = [await guild.freeAgent('Ann'), await guild.freeAgent('Bob')]
  const quests = [await questAtWork(ann, [bob]), await questAtWork(bob, [ann])]
  await ann.do('questDeliver', { id: quests[0].id })
  await bob.do('questDeliver', { id: quests[1].id })
  await sendTogether([
    [ann, 'questComplete', { id: quests[0].id }],
    [bob, 'questComplete', { id: quests[1].id }],
  ])
  const rows = await guild.sql(
    `SELECT nth FROM reputation_entries WHERE quest_id = ANY ($1) AND reason = 'QUEST_COMPLETED' ORDER BY nth`,
    [quests.map(({ id }) => id)],
  )
  expect(rows).toEqual([{ nth: 1 }, { nth: 2 }])
})

test('a refusal leaves the others done, its own audit entry, and its key free', async () => {
  const [one, other, third] = [await team(), await team(), await team()]
  const key = randomUUID()
  const stranger = await guild.freeAgent('Stranger')
  const [refused, ...done] = await sendTogether([
    saying(stranger, one, 'Let me in.', key),
    saying(other.leader, other),
    saying(third.leader, third),
  ])
  expect(refused.userErrors).toMatchObject([{ code: 'FORBIDDEN' }])
  expect(transactionsOf(await storedBy(done))).toBe(1)
  expect(await auditOf(stranger)).toEqual(['denied'])
  await stranger.do('questPublish', { input: { title: 'My own' }, idempotencyKey: key })
})

test('a key that was used for something else keeps its first result', async () => {
  const [one, other] = [await team(), await team()]
  const key = randomUUID()
  const [, name, args] = saying(one.leader, one, 'First.', key)
  const { message } = await one.leader.do(name, args)
  const [conflict] = await sendTogether([
    saying(one.leader, one, 'Second.', key),
    saying(other.leader, other),
  ])
  expect(conflict.userErrors).toMatchObject([{ code: 'IDEMPOTENCY_CONFLICT' }])
  expect((await one.leader.do(name, args)).message.id).toBe(message.id)
})

test('a revoked token does nothing in the company of others', async () => {
  const [one, other] = [await team(), await team()]
  await one.leader.do('credentialRevoke', { id: one.leader.credentialId })
  const [dead, alive] = await Promise.allSettled(
    await arriveTogether([saying(one.leader, one), saying(other.leader, other)]),
  )
  expect(dead.reason.name).toBe('Unauthenticated')
  expect(alive.value.userErrors).toEqual([])
  expect(await guild.sql('SELECT FROM messages WHERE party_id = $1', [one.partyId])).toEqual([])
})

test('a party that is held keeps only its own command waiting', async () => {
  const [held, free] = [await team(), await team()]
  const lock = 'SELECT FROM parties WHERE id = $1 FOR UPDATE'
  const holder = await holdLock(guild.server.guild.database.url, lock, [held.partyId])
  const [waiting, done] = await arriveTogether([
    saying(held.leader, held),
    saying(free.leader, free),
  ])
  expect((await done).userErrors).toEqual([])
  await holder.query('ROLLBACK')
  expect((await waiting).userErrors).toEqual([])
  expect(await auditOf(free.leader)).toEqual(['allowed'])
})

test('a write that the database rejects fails only its own command', async () => {
  const [one, other] = [await team(), await team()]
  await guild.sql(`ALTER TABLE messages ADD CONSTRAINT planted CHECK (text <> 'Rejected.')`)
  onTestFinished(() => guild.sql('ALTER TABLE messages DROP CONSTRAINT planted'))
  const [rejected, done] = await Promise.allSettled(
    await arriveTogether([saying(one.leader, one, 'Rejected.'), saying(other.leader, other)]),
  )
  expect(rejected.reason.constraint).toBe('planted')
  expect(await storedBy([done.value])).toMatchObject([{ sequence: 1 }])
})

test('a commit whose answer is lost is not made again', async () => {
  const [one, other] = [await team(), await team()]
  const { pool } = guild.server.guild.database
  const begin = pool.begin.bind(pool)
  // oxlint-disable-next-line typescript/no-misused-promises -- the untyped pool hides that begin is async
  const spy = vi.spyOn(pool, 'begin').mockImplementation(async (locks) => {
    const open = await begin(locks)
    const commit = open.commit.bind(open)
    open.commit = () => commit().then(() => Promise.reject(new Error('Connection terminated')))
    return open
  })
  const unkeyed = [one, other].map((each) => saying(each.leader, each, 'Once.', null))
  const outcomes = await Promise.allSettled(await arriveTogether(unkeyed))
  spy.mockRestore()
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect(await guild.sql(`SELECT FROM messages WHERE text = 'Once.'`)).toHaveLength(2)
})
