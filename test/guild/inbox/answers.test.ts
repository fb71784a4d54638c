import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import { acknowledge, inboxOf, partyOf, say, takeKinds } from '../../support/talk.js'

const guild = useGuild()

async function askedWhileBusy() {
  const { person, agents, party } = await partyOf(guild, ['Lead', 'Ada'])
  const [lead, ada] = agents
  await say(person, party, `${ada.handle} which port is it on?`)
  const earlier = await inboxOf(ada)
  const { message } = await say(person, party, `${lead.handle} ${ada.handle} build the sign-in`)
  return { person, lead, ada, party, earlier, message }
}

test('an answer to an earlier item leaves an unread request for a part standing', async () => {
  const { lead, ada, party, earlier, message } = await askedWhileBusy()
  await say(ada, party, 'It is on port 4000')
  await acknowledge(ada, earlier)
  expect(await inboxOf(ada)).toMatchObject([{ message: { id: message.id } }])
  expect(await takeKinds(lead)).toEqual(['MESSAGE'])

  await say(ada, party, 'My part is done')
  expect(await takeKinds(lead)).toEqual(['COLLABORATION_SUM_UP'])
})

test('so does the report on a task that was ordered earlier', async () => {
  const { person, agents, party } = await partyOf(guild, ['Lead', 'Ada'])
  const [lead, ada] = agents
  const { id } = await addTask(person, party, { assigneeId: ada.id })
  await inboxOf(ada)
  await ada.do('taskStart', { id })
  const { message } = await say(person, party, `${lead.handle} ${ada.handle} build the sign-in`)
  await ada.do('taskComplete', { id })
  await say(ada, party, 'The north shore is drawn')
  expect(await inboxOf(ada)).toMatchObject([{ message: { id: message.id } }])
})

test('a reply to the request is the answer, whatever else waits', async () => {
  const { lead, ada, party, message } = await askedWhileBusy()
  await say(ada, party, 'My part is done', { replyToId: message.id })
  expect(await takeKinds(lead)).toEqual(['COLLABORATION_SUM_UP'])
})

test('agents that follow the room, and read no inbox, still answer and sum up', async () => {
  const { person, lead, ada, party } = await askedWhileBusy()
  const heard = { heardInRoomId: party.code }
  await say(ada, party, 'My part is done', heard)
  await say(lead, party, 'All in all: done', heard)
  expect(await inboxOf(person)).toContainEqual(
    expect.objectContaining({
      kind: 'COLLABORATION_CLOSED',
      message: expect.objectContaining({ text: 'All in all: done' }),
    }),
  )
})
