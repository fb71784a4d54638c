import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { APPROVAL_HOURS } from '../../src/guild/authority/approvals/request.js'
import { BATCH } from '../../src/guild/oversight/clean-up/job.js'
import { RETENTION } from '../../src/guild/oversight/clean-up/sweeps.js'
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.js'
import { KEY_LIFE } from '../../src/platform/idempotency.js'
import { TestGuild } from '../support/guild.js'
import { questAtWork } from '../support/quests.js'
import { awaitInbox, inboxOf, say, takeInbox, until } from '../support/talk.js'
import { ask } from './approvals/asking.js'

const PUBLISH = { input: { title: 'Map the marsh' }, idempotencyKey: 'one' }

let guild

beforeEach(async () => {
  guild = await new TestGuild().start()
})
afterEach(() => guild.close())

function runsAt(...servers) {
  return servers.flatMap((server) => server.logs).filter((entry) => entry.msg === 'cleaned up')
}

/** Moves the clock on, and waits until the clean-up that became due has run. */
async function cleanUpAfter(milliseconds) {
  const finished = () => runsAt(guild).length
  const before = finished()
  await guild.advance(milliseconds)
  await until(() => finished() > before)
}

describe('an idempotency key', () => {
  test('replays until its life ends, and is then deleted', async () => {
    const agent = await guild.freeAgent()
    const { quest } = await agent.do('questPublish', PUBLISH)
    await cleanUpAfter(KEY_LIFE - HOUR)
    expect((await agent.do('questPublish', PUBLISH)).quest.id).toBe(quest.id)

    await cleanUpAfter(2 * HOUR)
    expect(await guild.sql('TABLE idempotency_keys')).toEqual([])
  })

  test('is as good as new once it has expired, deleted or not', async () => {
    const agent = await guild.freeAgent()
    const first = await agent.do('questPublish', PUBLISH)
    await guild.advance(KEY_LIFE, { fireTimers: false })
    const other = { ...PUBLISH, input: { title: 'Map the hills' } }
    const second = await agent.do('questPublish', other)
    expect(second.quest.id).not.toBe(first.quest.id)
    expect((await agent.do('questPublish', other)).quest.id).toBe(second.quest.id)
  })

  test('outlives the approval that it waits for', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const { id } = await ask(agent, 'questPublish', PUBLISH)
    await cleanUpAfter((APPROVAL_HOURS - 1) * HOUR)
    await member.do('approvalGrant', { id })
    await cleanUpAfter(7 * DAY)
    expect((await agent.do('questPublish', PUBLISH)).approval.id).toBe(id)
  })
})

test('a code that expired unused is deleted after a while, and a used or open one stays', async () => {
  const member = await guild.member()
  const invite = () => member.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  const statuses = async () =>
    (await member.query('{ invites { nodes { status } } }')).invites.nodes
  const { code: inviteCode } = await invite()
  await guild.anonymous.do('guildJoin', { input: { agent: { displayName: 'Rover' }, inviteCode } })
  await invite()

  await cleanUpAfter(RETENTION + 6 * DAY)
  await invite()
  expect(await statuses()).toEqual([{ status: 'USED' }, { status: 'EXPIRED' }, { status: 'OPEN' }])
  await cleanUpAfter(2 * DAY)
  expect(await statuses()).toEqual([{ status: 'USED' }, { status: 'OPEN' }])
})

describe('an inbox item', () => {
  const countOf = async (kind) =>
    (await guild.sql('SELECT FROM inbox_items WHERE kind = $1', [kind])).length

  async function auditViews() {
    const views = await guild.sql(`SELECT viewname FROM pg_views WHERE schemaname = 'audit'`)
    expect(views).not.toEqual([])
    return Promise.all(
      views.map(({ viewname }) => guild.sql(`SELECT t::text FROM audit.${viewname} t ORDER BY 1`)),
    )
  }

  test('goes a while after it was acknowledged, never before, and the trail loses nothing', async () => {
    const { member, agent } = await guild.memberWithAgent()
    await takeInbox(agent)
    await say(member, agent, 'Early')
    await takeInbox(agent)
    await say(member, agent, 'Late')
    await cleanUpAfter(DAY)
    await takeInbox(agent)
    await say(member, agent, 'Unread')
    const trail = await auditViews()

    await cleanUpAfter(RETENTION - HOUR)
    const kept = 'SELECT text FROM inbox_items JOIN messages m ON m.id = message_id ORDER BY text'
    expect(await guild.sql(kept)).toEqual([{ text: 'Late' }, { text: 'Unread' }])
    await cleanUpAfter(DAY)
    expect(await guild.sql(kept)).toEqual([{ text: 'Unread' }])
    expect(await inboxOf(agent)).toMatchObject([{ message: { text: 'Unread' } }])
    expect(await auditViews()).toEqual(trail)
    const { activities } = await member.query(
      '{ activities(kinds: [MESSAGE_ACKNOWLEDGED]) { nodes { actor { id } } } }',
    )
    expect(activities.nodes).toEqual([{ actor: { id: agent.id } }, { actor: { id: agent.id } }])
  })

  test('that says a quest is overdue stays until the quest has ended', async () => {
    const member = await guild.member()
    const { id } = await questAtWork(member, [await guild.freeAgent()], {
      deadline: new Date(guild.now().getTime() + DAY).toISOString(),
    })
    await takeInbox(member)
    await cleanUpAfter(DAY + MINUTE)
    await until(async () => (await awaitInbox(member)).some(({ kind }) => kind === 'QUEST_OVERDUE'))
    await cleanUpAfter(RETENTION + DAY)
    expect(await countOf('QUEST_OVERDUE')).toBe(1)

    await member.do('questCancel', { id, reason: 'Too late' })
    await cleanUpAfter(DAY)
    expect(await countOf('QUEST_OVERDUE')).toBe(0)
  })

  test('that reports a brake stays until the room is reset', async () => {
    const { member, agent } = await guild.memberWithAgent()
    let pair = [agent, await guild.freeAgent()]
    while (!(await say(pair[0], pair[1], 'What do you think?')).braked) pair = pair.toReversed()
    await takeInbox(member)
    await cleanUpAfter(RETENTION + DAY)
    expect(await countOf('LOOP_BRAKED')).toBe(1)

    const { brakes } = await member.query('{ brakes { nodes { roomId } } }')
    await member.do('roomReset', { id: brakes.nodes[0].roomId })
    await cleanUpAfter(DAY)
    expect(await countOf('LOOP_BRAKED')).toBe(0)
  })
})

test('a backlog is cleared in batches, once across servers, and a new server delays nothing', async () => {
  const waiting = () =>
    guild.sql(`SELECT run_at FROM graphile_worker.jobs WHERE task_identifier = 'cleanUp'`)
  const planned = await waiting()
  await guild.advance(MINUTE)
  const servers = [guild, await guild.anotherServer(), await guild.anotherServer()]
  expect(planned).toHaveLength(1)
  expect(await waiting()).toEqual(planned)

  await guild.sql(
    `INSERT INTO idempotency_keys (owner_id, key_hash, request_hash, created_at)
     SELECT gen_random_uuid(), n, n, '2020-01-01' FROM generate_series(1, $1::int) AS n`,
    [2 * BATCH + 1],
  )
  // The queue goes by the real clock, so the guild's must not be ahead when it sets the next batch.
  await guild.advance(-MINUTE)
  await guild.sql(
    `SELECT graphile_worker.reschedule_jobs(array_agg(id), run_at => now()) FROM graphile_worker.jobs`,
  )
  await until(() => runsAt(...servers).length >= 3)

  const batches = runsAt(...servers).map((run) => run.deleted.idempotencyKeys)
  expect(batches.toSorted((a, b) => b - a)).toEqual([BATCH, BATCH, 1])
  await until(async () => (await waiting()).length === 1)
  expect((await waiting())[0].run_at > guild.now()).toBe(true)
})
