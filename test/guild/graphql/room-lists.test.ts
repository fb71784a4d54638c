import { beforeAll, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { expectPagesBothWays } from './paging.js'

// The lists inside rooms, and the filters of rooms and messages.

const guild = useGuild()

const ENOUGH_FOR_PAGES = 4

let ada
let xin
let xing
let partyId
let collaborationId

function say(sender, text, to = {}) {
  const input = { to: Object.keys(to).length > 0 ? to : { partyId }, text }
  return sender.do('messageSend', { input })
}

async function fillParty() {
  const speakers = [xin, xing].map(({ id }) => ({ actorId: id }))
  for (let count = 0; count < ENOUGH_FOR_PAGES; count++) {
    const input = { partyId, topic: `Topic ${count}`, speakers, rounds: 1 }
    await ada.do('relayEnd', { id: (await ada.do('relayStart', { input })).relay.id })
  }

  // What a stopped room holds back fills `held`.
  await ada.do('roomStop', { id: partyId })
  for (let count = 0; count < ENOUGH_FOR_PAGES; count++) {
    collaborationId = (await say(ada, `@小信 @小星 Plan part ${count}.`)).collaboration.id
  }
  for (let count = 0; count < ENOUGH_FOR_PAGES; count++) {
    await addTask(ada, { partyId }, { collaborationId, assigneeId: xing.id })
  }
}

beforeAll(async () => {
  ada = await guild.member('Ada')
  xin = await guild.freeAgent('小信')
  xing = await guild.freeAgent('小星')
  partyId = (await questAtWork(ada, [xin, xing])).partyId

  await say(xin, '数据库 is ready')
  await say(xing, 'The 数据 are Ready', { actorId: ada.id })
  await say(xin, 'Ready for anything', { hall: true })
  await say(xin, 'Ready, but do not tell Ada', { actorId: xing.id })
  await fillParty()
})

/** Reads `parent.list` as Ada. */
async function read(path, args, selection) {
  const [parent, list] = path.split('.')
  const id = parent === 'collaboration' ? collaborationId : partyId
  const page = `page: ${list}(${args}) { ${selection} }`
  return (await ada.query(`{ parent: ${parent}(id: "${id}") { ${page} } }`)).parent.page
}

test.each([
  ['room.messages', 'id'],
  ['room.held', 'recipient { id } message { id } task { id }'],
  ['party.relays', 'id'],
  ['party.collaborations', 'id'],
  ['collaboration.subtasks', 'id'],
])('%s pages forwards and backwards through the same objects', async (path, identity) => {
  await expectPagesBothWays((args, selection) => read(path, args, selection), identity)
})

test.each([
  ['search: "READY"', ['数据库 is ready', 'The 数据 are Ready', 'Ready for anything']],
  ['search: "数据"', ['数据库 is ready', 'The 数据 are Ready']],
  ['search: "数据库 ready"', ['数据库 is ready']],
  ['search: "据数"', []],
  ['search: "%"', []],
  ['senderId: "@小信"', ['数据库 is ready', 'Ready for anything']],
  ['senderId: "@小星", search: "anything"', []],
])('messages(%s) gives %j', async (args, texts) => {
  const { messages } = await ada.query(`{ messages(${args}) { nodes { text } } }`)
  expect(messages.nodes.map(({ text }) => text)).toEqual(texts)
})

test.each(['room.messages', 'party.messages'])('%s filters within its own room', async (path) => {
  for (const args of ['search: "ready"', 'senderId: "@小信"']) {
    expect(await read(path, args, 'nodes { text }')).toEqual({
      nodes: [{ text: '数据库 is ready' }],
    })
  }
})

test.each([
  ['first: 10', ['HALL', 'PARTY', 'DIRECT']],
  ['kind: [DIRECT, HALL]', ['HALL', 'DIRECT']],
  ['kind: []', []],
])('rooms(%s) gives %j', async (args, kinds) => {
  const { rooms } = await ada.query(`{ rooms(${args}) { nodes { kind } } }`)
  expect(rooms.nodes.map(({ kind }) => kind)).toEqual(kinds)
})

test('`node` finds a room, an item, a relay and a collaboration for their readers only', async () => {
  const { party, inbox } = await ada.query(`{
    party(id: "${partyId}") { room { id } relays(last: 1) { nodes { id } } }
    inbox(last: 1) { nodes { id } }
  }`)
  const ids = {
    Room: party.room.id,
    InboxItem: inbox.nodes[0].id,
    Relay: party.relays.nodes[0].id,
    Collaboration: collaborationId,
  }
  const outsider = await guild.freeAgent()
  const NODE = 'query ($id: ID!) { node(id: $id) { __typename id } }'
  for (const [__typename, id] of Object.entries(ids)) {
    expect(await ada.query(NODE, { id })).toEqual({ node: { __typename, id } })
    expect(await outsider.query(NODE, { id })).toEqual({ node: null })
  }
})
