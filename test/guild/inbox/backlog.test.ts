import { expect, test } from 'vitest'
import { bindGroup, linkIdentity } from '../../support/chat-rows.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { rowsRead } from '../../support/rows-read.js'
import { inboxOf, partyOf, say, takeInbox } from '../../support/talk.js'

const guild = useGuild()

/** Enough that no plan prefers a walk through the whole table to a look-up by id. */
const BACKLOG = 1500
const NEW_ITEMS = 20
const INBOX = 'subscription { inbox { summary message { text } } }'

function storeBacklog(agent, memberId) {
  return guild.sql(
    `INSERT INTO inbox_items (id, recipient_id, on_behalf_of_id, cause, kind, summary, holds, created_at, delivered_at)
     SELECT gen_random_uuid(), $1, $2, number, 'MESSAGE', number, '{}', past, past
     FROM generate_series(1, ${BACKLOG}) AS number, CAST(now() - interval '1 day' AS timestamptz) AS past`,
    [agent.id, memberId],
  )
}

/** The rows that a subscription costs which gets `waiting` items, and then `count` new ones. */
function rowsForNewItems(agent, sender, { waiting, count }) {
  return rowsRead(guild, 'inbox_items', async () => {
    const stream = agent.socket().subscribe(INBOX)
    await stream.take(waiting)
    for (let number = 0; number < count; number++) {
      await say(sender, agent, `New ${number}`)
      expect((await stream.next()).message.text).toBe(`New ${number}`)
    }
  })
}

test.for(['in sight', 'out of sight'])(
  'a new item costs no reading of a backlog %s',
  async (sight) => {
    const [sender, agent] = [await guild.member(), await guild.freeAgent()]
    // The agent does not act for the sender, so it cannot see items that are for them.
    await storeBacklog(agent, sight === 'in sight' ? null : sender.id)
    await guild.sql('ANALYZE inbox_items')
    const waiting = sight === 'in sight' ? BACKLOG : 0

    const forOne = await rowsForNewItems(agent, sender, { waiting, count: 1 })
    const forMany = await rowsForNewItems(agent, sender, { waiting: waiting + 1, count: NEW_ITEMS })
    expect(forOne).toBeGreaterThanOrEqual(BACKLOG)
    expect(forMany - forOne).toBeLessThan(BACKLOG)
  },
)

test('items of a pause arrive when it ends, and none arrives twice', async () => {
  const sender = await guild.member()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const party = await questAtWork(sender, [agent])
  await takeInbox(agent)
  const stream = agent.socket().subscribe(INBOX)
  const mention = (word) => say(sender, party, `${agent.handle} ${word}`)
  const nextWord = async () => (await stream.next()).message?.text.split(' ')[1]

  await mention('before')
  expect(await nextWord()).toBe('before')
  await member.do('delegationPause', { id: delegationId })
  await mention('during')
  await guild.server.guild.log.flush()
  await member.do('delegationResume', { id: delegationId })
  await mention('after')
  const words = []
  while (words.at(-1) !== 'after') words.push(await nextWord())
  expect(words.filter(Boolean)).toEqual(['during', 'after'])
})

test('an item that a chat was to deliver arrives once the chat is unbound', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [agent] = agents
  const bridge = { guild, chat: { appId: 'app' } }
  await bindGroup(bridge, party, person)
  await linkIdentity(bridge, agent, 'MENTION')
  const stream = agent.socket().subscribe(INBOX)
  const nextText = async () => (await stream.next()).message.text

  await say(person, party, `${agent.handle} by chat`)
  for (const text of ['Direct', 'Direct again']) {
    await say(person, agent, text)
    expect(await nextText()).toBe(text)
  }
  await person.do('chatUnbind', { partyId: party.partyId })
  expect(await nextText()).toBe(`${agent.handle} by chat`)
})

test.for(['few', 'no'])(
  "what was planned while %s items waited reads no other's backlog",
  async (amount) => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [bot, reader] = agents
    const bridge = { guild, chat: { appId: `app with ${amount} items` } }
    await bindGroup(bridge, party, person)
    await linkIdentity(bridge, bot, 'MENTION')
    const absent = await guild.freeAgent()
    for (let count = 0; count < 4; count++) await storeBacklog(await guild.freeAgent(), null)
    await guild.sql('UPDATE inbox_items SET acknowledged_at = now()')

    async function divertMarkAndWithdraw() {
      await say(person, party, `${bot.handle} Hello`)
      const task = await addTask(person, party, { assigneeId: reader.id })
      await inboxOf(reader)
      await person.do('taskCancel', { id: task.id })
    }
    if (amount === 'few') for (let count = 0; count < 3; count++) await divertMarkAndWithdraw()
    const [{ name }] = await guild.sql('SELECT current_database() AS name')
    // PostgreSQL would change to such a plan by itself, after five runs on one connection.
    await guild.sql(`ALTER DATABASE "${name}" SET plan_cache_mode = force_generic_plan`)
    await guild.sql('ALTER TABLE inbox_items SET (autovacuum_enabled = off)')
    await guild.sql('VACUUM FULL ANALYZE inbox_items')

    const rows = await rowsRead(guild, 'inbox_items', async () => {
      for (let count = 0; count < 3; count++) await divertMarkAndWithdraw()
      await storeBacklog(absent, null)
      await divertMarkAndWithdraw()
    })
    expect(rows).toBeLessThan(BACKLOG)
  },
)
