import { setTimeout as delay } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { DAY, later, MINUTE, SECOND } from '../../src/platform/clock.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { TestGuild } from '../support/guild.js'
import { countLockWaiters, holdLock } from '../support/locks.js'
import { findPgBouncer, startPgBouncer } from '../support/pgbouncer.js'
import { addTask, publish, questAtWork } from '../support/quests.js'
import { inboxOf, partyOf, say, until } from '../support/talk.js'

// How long a caller waits before it is refused is in test/faults, since that takes as long to see.

const HOLD_PARTY = 'UPDATE parties SET name = name WHERE id = $1'

const WAYS = findPgBouncer() ? ['directly', 'behind PgBouncer'] : ['directly']

describe.each(WAYS)('a guild that reaches its database %s', (way) => {
  let guild
  let bouncer

  beforeAll(async () => {
    const database = await createDatabase()
    if (way !== 'directly') bouncer = await startPgBouncer(database.url)
    const urls = bouncer && { DATABASE_URL: bouncer.url, DATABASE_DIRECT_URL: database.url }
    // With a rate limit, each caller also has its share of mutations at once.
    guild = new TestGuild({ GUILD_RATE_LIMIT: '100000', ...urls })
    guild.database = database
    await guild.start()
  })

  afterAll(() => guild.close().finally(() => bouncer?.stop()))

  const hold = (statement, ...values) => holdLock(guild.database.url, statement, values)
  const someoneWaits = () => until(async () => (await countLockWaiters(guild.database.url)) > 0)

  /** Until whoever waits now has stepped back, and has come to try again. */
  async function waitsAgain() {
    const waits =
      'SELECT virtualtransaction FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE NOT granted AND datname = current_database()'
    const seen = new Set()
    await until(async () => {
      for (const row of await queryOnce(guild.database.url, waits)) seen.add(row.virtualtransaction)
      return seen.size > 1
    })
  }

  /** Sends the requests, and lets go of the lock once `meanwhile` is done. All must then succeed. */
  async function whileWaiting(holder, requests, meanwhile) {
    let answered = 0
    const answers = requests.map((request) => request().finally(() => answered++))
    const all = Promise.allSettled(answers)
    await someoneWaits()
    await meanwhile()
    expect((await fetch(`${guild.url}/readyz`)).status).toBe(200)
    expect(answered, 'answered while the lock was held').toBe(0)
    await holder.query('ROLLBACK')
    expect((await all).filter(({ status }) => status === 'rejected')).toEqual([])
  }

  function each(callers, times, request) {
    return callers.flatMap((caller) => Array.from({ length: times }, () => () => request(caller)))
  }

  test.for([
    ["a party's row", HOLD_PARTY],
    ["the row of a party's room", 'SELECT FROM rooms WHERE party_id = $1 FOR UPDATE'],
  ])('holds up only that party for %s, and not what its agents do elsewhere', async ([, lock]) => {
    const { person, agents, party } = await partyOf(guild)
    const holder = await hold(lock, party.partyId)
    const sends = each(agents, 12, (agent) => say(agent, party, 'Anyone?'))
    await whileWaiting(holder, sends, async () => {
      await say(agents[0], 'hall', 'Still here')
      await addTask(person, await publish(person))
    })
    const stored = await guild.sql('SELECT FROM messages WHERE party_id = $1', [party.partyId])
    expect(stored).toHaveLength(sends.length)
  })

  test('holds up only those parties when many are held at once', async () => {
    const leader = await guild.freeAgent()
    const parties = []
    while (parties.length < 25) parties.push(await publish(leader))
    const holder = await hold('UPDATE parties SET name = name WHERE leader_id = $1', leader.id)
    const sends = each(parties, 1, (party) => say(leader, party, 'Anyone?'))
    await whileWaiting(holder, sends, () => say(leader, 'hall', 'Still here'))
  })

  test('holds up only those actors for their authority, and not their reads', async () => {
    const { person, agents, party } = await partyOf(guild)
    const holder = await hold(
      `SELECT pg_advisory_xact_lock(hashtextextended('authority ' || id, 0)) FROM unnest($1::text[]) AS id`,
      agents.map(({ id }) => id),
    )
    const sends = each(agents, 5, (agent) => say(agent, party, 'Anyone?'))
    await whileWaiting(holder, sends, async () => {
      await say(person, party, `${agents[0].handle} are you there?`)
      expect(await inboxOf(agents[0])).toHaveLength(1)
    })
  })

  test('holds up only the readers of a locked table', async () => {
    const { person, agents, party } = await partyOf(guild)
    const holder = await hold('LOCK TABLE lessons')
    const reads = each(agents, 5, (agent) => agent.query('{ lessons { nodes { id } } }'))
    await whileWaiting(holder, reads, () => say(person, party, 'Still here'))
  })

  test("holds up nobody for the rows of others' presence", async () => {
    const [seen, newcomer] = [await guild.freeAgent(), await guild.freeAgent()]
    await inboxOf(seen)
    const sighting = () => guild.sql('SELECT FROM sightings WHERE actor_id = $1', [seen.id])
    await until(async () => (await sighting()).length > 0)
    await hold('SELECT FROM sightings FOR UPDATE')
    await guild.advance(MINUTE)
    await Promise.all([inboxOf(seen), inboxOf(newcomer)])
    // The writing has not been given up yet, so the answers did not wait for that.
    await someoneWaits()
  })

  test('lets a revocation pass the acts that wait, and none of them commits after it', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const { partyId } = await publish(agent)
    const holder = await hold(HOLD_PARTY, partyId)
    const input = { partyId, title: 'Too late' }
    const acts = Array.from({ length: 8 }, () => agent.refused('taskCreate', { input }))
    await someoneWaits()

    await member.do('delegationRevoke', { id: delegationId })
    await holder.query('ROLLBACK')
    const codes = (await Promise.all(acts)).map(({ code }) => code)
    expect(codes).toEqual(Array(8).fill('DELEGATION_INACTIVE'))
  })

  test('lets a revocation pass slow acts that overlap without end', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const act = () =>
      hold('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', `authority ${agent.id}`)
    let running = await act()
    let isAnswered = false
    const revoking = member
      .do('delegationRevoke', { id: delegationId })
      .finally(() => (isAnswered = true))

    async function keepActing() {
      while (!isAnswered) {
        await until(async () => isAnswered || (await countLockWaiters(guild.database.url)) > 0)
        // An act takes a second, and ends sooner only if the next has overtaken the revocation.
        const next = act()
        await Promise.race([next, delay(SECOND)])
        await running.query('ROLLBACK')
        running = await next
      }
    }
    await Promise.all([revoking, keepActing()])
  })

  test('holds up nobody else for a lock that is met at the commit', async () => {
    // PostgreSQL takes one there for a NOTIFY, and keeps it for as long as a slow disk takes.
    await guild.sql(`
      CREATE FUNCTION wait_for_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_advisory_xact_lock(1);
        RETURN NULL;
      END $$;
      CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON messages INITIALLY DEFERRED
      FOR EACH ROW WHEN (NEW.text = 'Slow') EXECUTE FUNCTION wait_for_disk()`)
    onTestFinished(() => guild.sql('DROP FUNCTION wait_for_disk CASCADE'))
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const holder = await hold('SELECT pg_advisory_xact_lock(1)')
    await whileWaiting(holder, [() => say(agents[0], party, 'Slow')], async () => {
      await waitsAgain()
      await say(person, 'hall', 'Still here')
    })
  })

  test('goes on with the log when a party is locked just after its last event', async () => {
    const { person, party } = await partyOf(guild, ['Ada'])
    const events = await person.watchActivity('message { text }')
    const sealer = await hold(`SELECT pg_advisory_xact_lock(hashtextextended('sealer', 0))`)
    await say(person, party, 'Before')
    await hold('SELECT FROM parties WHERE id = $1 FOR UPDATE', party.partyId)
    await sealer.query('ROLLBACK')

    await say(person, 'hall', 'After')
    expect(await events.take(2)).toEqual([
      { message: { text: 'Before' } },
      { message: { text: 'After' } },
    ])
  })

  test("runs other parties' timers, and a held party's once it is free", async () => {
    const worker = await guild.freeAgent()
    const [stuck, free] = [await guild.member(), await guild.member()]
    const inDays = (days) => ({ deadline: later(guild.now(), days * DAY).toISOString() })
    const overdue = async (member) =>
      (await inboxOf(member)).filter(({ kind }) => kind === 'QUEST_OVERDUE').length
    for (let count = 0; count < 3; count++) await questAtWork(stuck, [worker], inDays(1))
    await questAtWork(free, [worker], inDays(2))

    const holder = await hold('UPDATE parties SET name = name WHERE leader_id = $1', stuck.id)
    await guild.advance(DAY)
    await someoneWaits()
    await guild.advance(DAY)
    await until(async () => (await overdue(free)) === 1)
    await holder.query('ROLLBACK')
    await until(async () => (await overdue(stuck)) === 3)
  })
})
