import { setImmediate as nextTurn } from 'node:timers/promises'
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { Prisma } from '../../src/platform/database/models.js'
import { querySql, runSql, sendPrepared } from '../../src/platform/database/statements.js'
import { inTransaction, savepoint, sendAhead } from '../../src/platform/database/transaction.js'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { countLockWaiters, holdLock, keepWaitingInDatabase } from '../support/locks.js'

const guild = useGuild()
let database

beforeAll(() => {
  database = guild.server.guild.database
})

const row = (key) => ({ key, asked: 0, endsAt: new Date('2100-01-01') })
const insert = (tx, key) => runSql(tx)`INSERT INTO rate_limits VALUES (${key}, 0, '2100-01-01')`
const isStored = async (key) => (await database.prisma.rateLimit.count({ where: { key } })) === 1

test('reads that arrive together share a connection, and one that fails takes no other with it', async () => {
  const divide = (divisor) =>
    sendPrepared(database.prisma, {
      name: '',
      text: 'SELECT pg_backend_pid() AS session, 12 / $1::int AS quotient',
      values: [divisor],
      sharesTrip: true,
    }).then(({ rows }) => rows[0])

  const answers = await Promise.all([1, 2, 3].map(divide))
  expect(answers.map(({ quotient }) => quotient)).toEqual([12, 6, 4])
  expect(new Set(answers.map(({ session }) => session)).size).toBe(1)

  expect(await Promise.allSettled([4, 0, 6].map(divide))).toMatchObject([
    { value: { quotient: 3 } },
    { reason: { code: '22012' } },
    { value: { quotient: 2 } },
  ])
})

test('a named statement whose fragment varies runs as it was written each time', async () => {
  const pick = (column) => querySql(database.prisma)`/* pickColumn */
    SELECT ${column} AS picked FROM (VALUES ('left', 'right')) AS pair (one, other)`
  const fragments = [Prisma.raw('one'), Prisma.raw('other'), Prisma.sql`${'given'}::text`]
  for (const _round of [1, 2]) {
    const answers = await Promise.all(fragments.map(pick))
    expect(answers.flat().map(({ picked }) => picked)).toEqual(['left', 'right', 'given'])
  }
})

test('Prisma and hand-written statements share a transaction, with many starting at once', async () => {
  const keys = Array.from({ length: 40 }, (_, index) => `shared ${index}`)
  const outcomes = await Promise.allSettled(
    keys.map((key, index) =>
      inTransaction(database, async (tx) => {
        await tx.rateLimit.create({ data: row(key) })
        const seen = await querySql(tx)`SELECT key FROM rate_limits WHERE key = ${key}`
        if (index % 2 === 1) throw new Error('undone')
        return seen[0].key
      }),
    ),
  )

  const kept = keys.filter((_, index) => index % 2 === 0)
  expect(outcomes.flatMap(({ value }) => value ?? [])).toEqual(kept)
  const stored = await database.prisma.rateLimit.findMany({ where: { key: { in: keys } } })
  expect(stored.map(({ key }) => key).toSorted()).toEqual(kept.toSorted())
})

test.each([
  ['the commit', async () => {}],
  ['a later statement', (tx) => tx.rateLimit.count()],
])('a statement sent ahead that fails is the failure reported, before %s', async (key, goOn) => {
  const failing = inTransaction(database, async (tx) => {
    await insert(tx, key)
    sendAhead(tx, runSql(tx)`SELECT 1 / 0`)
    await goOn(tx)
  })
  await expect(failing).rejects.toMatchObject({ code: '22012' })
  expect(await isStored(key)).toBe(false)
})

test('a statement that follows a failed one does not hide that failure', async () => {
  const failing = inTransaction(database, (tx) => {
    const failed = runSql(tx)`SELECT 1 / 0`
    sendAhead(tx, runSql(tx)`SELECT 1`)
    return failed
  })
  await expect(failing).rejects.toMatchObject({ code: '22012' })
})

test('going back to a savepoint does not hide such a failure', async () => {
  const failing = inTransaction(database, async (tx) => {
    await insert(tx, 'savepoint')
    const undo = await savepoint(tx)
    sendAhead(tx, runSql(tx)`SELECT 1 / 0`)
    await undo()
  })
  await expect(failing).rejects.toMatchObject({ code: '22012' })
  expect(await isStored('savepoint')).toBe(false)
})

test('a failure that the work swallowed is not reported as a commit', async () => {
  const failing = inTransaction(database, (tx) => runSql(tx)`SELECT 1 / 0`.catch(() => {}))
  await expect(failing).rejects.toThrow('rolled back')
})

test('a transaction that has ended runs nothing on the connection that it gave back', async () => {
  const ended = await inTransaction(database, async (tx) => ({ tx }))
  await expect(insert(ended.tx, 'late')).rejects.toThrow('has ended')
  await expect(ended.tx.rateLimit.create({ data: row('late') })).rejects.toThrow('committed')
  expect(await isStored('late')).toBe(false)
})

test('a commit after the time limit fails, and leaves no rejection to end the process', async () => {
  const unheard = vi.fn()
  process.on('unhandledRejection', unheard)
  onTestFinished(() => void process.off('unhandledRejection', unheard))
  const open = await database.pool.beginOnce()
  // As happens when the time is up, while the command goes on to send its events.
  await open.rollBack()
  open.sendAhead(open.query({ text: 'SELECT 1' }))

  await expect(open.commit()).rejects.toMatchObject({ code: 'P2028' })
  await nextTurn()
  expect(unheard).not.toHaveBeenCalled()
})

test('PostgreSQL is told to end a transaction whose server falls silent', async () => {
  const limitIn = (sql) => querySql(sql)`SHOW idle_in_transaction_session_timeout`
  expect(await inTransaction(database, limitIn)).toEqual([
    { idle_in_transaction_session_timeout: '25s' },
  ])
  expect(await limitIn(database.prisma)).toEqual([{ idle_in_transaction_session_timeout: '0' }])
})

test('a deadlock in a statement sent ahead runs the transaction again, and only once in the end', async () => {
  keepWaitingInDatabase(guild)
  let attempts = 0
  let bothHoldOne
  const ready = new Promise((resolve) => {
    bothHoldOne = resolve
  })
  const cross = (first, second) =>
    inTransaction(database, async (tx) => {
      await insert(tx, `deadlock ${first}`)
      await runSql(tx)`SELECT pg_advisory_xact_lock(${first})`
      if (++attempts === 2) bothHoldOne()
      await ready
      sendAhead(tx, runSql(tx)`SELECT pg_advisory_xact_lock(${second})`)
    })

  await Promise.all([cross(1, 2), cross(2, 1)])
  expect(attempts).toBe(3)
  expect([await isStored('deadlock 1'), await isStored('deadlock 2')]).toEqual([true, true])
})

test('a transaction of hand-written statements starts none in Prisma', async () => {
  const started = vi.spyOn(database.pool, 'admit')
  onTestFinished(() => started.mockRestore())
  await inTransaction(database, (tx) => insert(tx, 'without Prisma'))
  expect(started).not.toHaveBeenCalled()
  await inTransaction(database, async (tx) => [await tx.rateLimit.count(), await tx.actor.count()])
  expect(started).toHaveBeenCalledOnce()
})

test('a failure in the trip of the commit leaves no transaction open', async () => {
  let pid
  const failing = inTransaction(database, async (tx) => {
    pid = (await querySql(tx)`SELECT pg_backend_pid() AS pid`)[0].pid
    sendAhead(tx, runSql(tx)`SELECT 1 / 0`)
  })
  await expect(failing).rejects.toMatchObject({ code: '22012' })
  const aborted = `SELECT FROM pg_stat_activity WHERE pid = $1 AND state LIKE '%aborted%'`
  expect(await guild.sql(aborted, [pid])).toEqual([])
})

test('a statement sent ahead whose values cannot be sent fails the transaction', async () => {
  const failing = inTransaction(database, async (tx) => {
    await insert(tx, 'unsendable')
    sendAhead(tx, runSql(tx)`SELECT ${{ count: 1n }}::jsonb`)
  })
  await expect(failing).rejects.toThrow('BigInt')
  expect(await isStored('unsendable')).toBe(false)
})

test('a prepared statement works after its first run has failed, and twice in one trip', async () => {
  const divide = (tx, by) => querySql(tx)`/* divide */ SELECT 6 / ${by}::int AS share`
  const shares = await inTransaction(database, async (tx) => {
    const undo = await savepoint(tx)
    await expect(divide(tx, 0)).rejects.toMatchObject({ code: '22012' })
    await undo()
    return [...(await Promise.all([divide(tx, 1), divide(tx, 2)])), await divide(tx, 3)]
  })
  expect(shares).toEqual([[{ share: 6 }], [{ share: 3 }], [{ share: 2 }]])
})

test('each statement of a trip sees what committed while the one before it waited', async () => {
  keepWaitingInDatabase(guild)
  const holder = await holdLock(guild.database.url, 'SELECT pg_advisory_xact_lock(7)')
  const reading = inTransaction(database, (tx) => {
    sendAhead(tx, runSql(tx)`SELECT pg_advisory_xact_lock(7)`)
    return querySql(tx)`SELECT key FROM rate_limits WHERE key = 'meanwhile'`
  })
  await expect.poll(() => countLockWaiters(guild.database.url), EVENTUALLY).toBe(1)
  await holder.query(`INSERT INTO rate_limits VALUES ('meanwhile', 0, '2100-01-01'); COMMIT`)
  expect(await reading).toEqual([{ key: 'meanwhile' }])
})

test('a transaction that Prisma starts by itself commits and rolls back', async () => {
  const create = (key) => database.prisma.rateLimit.create({ data: row(key) })
  await database.prisma.$transaction([create('first'), create('second')])
  await expect(database.prisma.$transaction([create('third'), create('first')])).rejects.toThrow(
    'Unique constraint',
  )
  expect([await isStored('second'), await isStored('third')]).toEqual([true, false])
})
