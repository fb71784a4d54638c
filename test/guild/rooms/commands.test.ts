import { beforeAll, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { destination, partyOf, readRoom, say } from '../../support/talk.js'
import { countTrips } from '../../support/trips.js'

const guild = useGuild()
let team

beforeAll(async () => {
  team = await partyOf(guild)
})

test('a command finds a room by each of its names', async () => {
  const { person, agents, party } = team
  const [ada] = agents
  const namesByPlace = [
    [party, [party.partyId, party.id, party.code]],
    [ada, [ada.id, ada.handle, ada.handle.slice(1)]],
    ['hall', ['hall']],
  ]
  for (const [place, names] of namesByPlace) {
    const speak = () => say(ada, place === ada ? person : place, 'Read this', { quiet: true })
    await speak()
    const { id } = await readRoom(person, names[0], 'id')
    for (const name of [id, ...names]) {
      const { cursor } = (await speak()).message
      await person.do('roomMarkRead', { id: name, cursor })
      expect(await readRoom(person, name, 'id unread')).toEqual({ id, unread: 0 })
    }
  }
})

test('a name that leads to no room of the sender is not found', async () => {
  const { person, agents } = team
  for (const id of ['nobody', '@nobody', person.handle, agents[2].id]) {
    expect(await person.refused('roomStop', { id })).toMatchObject({ code: 'NOT_FOUND' })
  }
})

async function tripsOf(sender, mutation, variables) {
  const send = () => sender.query(mutation, variables)
  await send()
  const { trips, answer } = await countTrips(guild.server.guild, send)
  expect(answer.done.userErrors).toEqual([])
  return trips
}

const SEND = `mutation ($input: MessageSendInput!) {
  done: messageSend(input: $input) { userErrors { code } }
}`

const MARK_READ = `mutation ($id: ID!, $cursor: String!) {
  done: roomMarkRead(id: $id, cursor: $cursor) { userErrors { code } }
}`

test('talk takes few round trips', async () => {
  const { person, agents, party } = team
  const [ada, bo] = agents
  const sending = (sender, to, text) =>
    tripsOf(sender, SEND, { input: { to: destination(to), text } })
  const { cursor } = (await say(ada, party, 'Read this')).message

  expect({
    agentMentions: await sending(ada, party, `${bo.handle} please look`),
    personMentions: await sending(person, party, `${bo.handle} please look`),
    personGreets: await sending(person, party, 'Hello'),
    inHall: await sending(ada, 'hall', 'Good morning'),
    mentionInHall: await sending(ada, 'hall', `${bo.handle} please look`),
    markRead: await tripsOf(bo, MARK_READ, { id: party.code, cursor }),
  }).toEqual({
    agentMentions: 3,
    personMentions: 3,
    personGreets: 3,
    inHall: 2,
    mentionInHall: 4,
    markRead: 2,
  })
})
