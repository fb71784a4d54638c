import { expect, onTestFinished, test, vi } from 'vitest'
import { useChatGuild } from '../../support/chat.js'
import { holdLock } from '../../support/locks.js'
import { until } from '../../support/talk.js'
import { boundParty, messageIn, messagesOf, settled, someone } from './typing.js'

const bridge = useChatGuild()
const { guild, chat } = bridge

// Both wait through the job queue's own pauses between tries.

test('a message outlasts a database that is unavailable for longer than its few tries', async () => {
  const team = await boundParty(bridge)
  // A sequence keeps its count through a rollback.
  await guild.sql(`CREATE SEQUENCE tries;
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF nextval('tries') <= 3 THEN RAISE disk_full; END IF;
      RETURN NEW;
    END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON messages FOR EACH ROW EXECUTE FUNCTION refuse()`)
  onTestFinished(() => guild.sql('DROP FUNCTION refuse CASCADE'))

  expect(await team.type(team.user, 'Patience')).toBe('')
  expect((await messagesOf(team)).map(({ text }) => text)).toEqual(['Patience'])
  const faults = guild.logs.filter(({ level }) => level >= 50)
  expect(faults.map(({ err }) => err?.code)).toEqual(['53100', '53100', '53100'])
  guild.logs = guild.logs.filter((entry) => !faults.includes(entry))
})

test('chats whose parties are locked hold up no other, and lose nothing', async () => {
  const free = await boundParty(bridge, ['Ada'])
  const stuck = []
  while (stuck.length < 4) stuck.push(await boundParty(bridge, ['Ada']))
  const holding = 'UPDATE parties SET name = name WHERE id = ANY ($1)'
  const holder = await holdLock(guild.database.url, holding, [stuck.map((team) => team.partyId)])
  // With this clock stopped, whoever is willing to wait for a lock waits for good.
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => stopped.mockRestore())

  for (const [index, { chatId, user }] of stuck.entries()) {
    const sender = index < 2 ? user : someone('Guest')
    for (const text of ['1', '2', '3']) await chat.hear(messageIn(chatId, sender, text))
  }
  await chat.hear(messageIn(free.chatId, free.user, 'Still here'))
  await until(async () => (await messagesOf(free)).length === 1)

  await holder.query('ROLLBACK')
  await settled(guild)
  for (const team of stuck) {
    expect((await messagesOf(team)).map(({ text }) => text)).toEqual(['1', '2', '3'])
  }
})
