import { beforeAll, describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { mutationText } from '../support/operations.js'
import { publish } from '../support/quests.js'

const guild = useGuild()

let orion
let quest

beforeAll(async () => {
  orion = await guild.freeAgent('ORION')
  quest = await publish(orion, ['UI 设计师'], { title: '开发 Online 平台', tags: ['React'] })
})

function fullWidth(text) {
  return text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0))
}

const SPELLINGS = [
  ['in upper case', (text) => text.toUpperCase()],
  ['in lower case', (text) => text.toLowerCase()],
  ['in full-width characters', fullWidth],
  ['pasted with spaces and a line end', (text) => `\u3000 ${text}\u00a0\r\n`],
  ['pasted with an invisible character', (text) => `\u200b${text}`],
]

describe.for(SPELLINGS)('%s', ([, spell]) => {
  test('an id, a code and a handle find their object', async () => {
    const found = await orion.query(
      `query ($id: ID!, $code: ID!, $handle: ID!) {
        node(id: $id) { id } quest(id: $code) { id } actor(id: $handle) { id }
      }`,
      { id: spell(quest.id), code: spell(quest.code), handle: spell('@Orion') },
    )
    expect(found).toEqual({
      node: { id: quest.id },
      quest: { id: quest.id },
      actor: { id: orion.id },
    })
  })

  test('a search and a tag find their quest', async () => {
    const { quests } = await orion.query(
      'query ($search: String, $tag: String) { quests(search: $search, tag: $tag) { nodes { id } } }',
      { search: spell('Online 平台'), tag: spell('React') },
    )
    expect(quests.nodes).toEqual([{ id: quest.id }])
  })

  test('a role finds its seat', async () => {
    const { id } = await publish(orion, ['UI 设计师', 'builder'])
    const accepted = await orion.do(
      'questAccept',
      { id, role: spell('UI 设计师') },
      'quest { roles { filled } }',
    )
    expect(accepted.quest.roles).toEqual([{ filled: 1 }, { filled: 0 }])
  })
})

test('line ends and stray spaces are tidied, and the words are kept as typed', async () => {
  const input = {
    title: '  Map\tthe \r\n ＭＡＲＳＨ ',
    description: '\r\nNorth\r\n  South\rEast\r\n',
  }
  expect(await publish(orion, ['scout'], input)).toMatchObject({
    title: 'Map the ＭＡＲＳＨ',
    description: 'North\n  South\nEast',
  })
})

async function publishWith(input) {
  const args = { input: { title: 'Map the marsh', ...input } }
  const query = mutationText('questPublish', args, 'quest { reward { amount } }')
  const { data, errors } = await orion.request(query, args)
  const [problem] = errors ?? data.questPublish.userErrors
  return { ...data?.questPublish.quest, problem: problem?.message }
}

describe('a DateTime', () => {
  test.for([
    '2130-03-04T10:00:00Z',
    '2130-03-04t10:00:00.000000z',
    '2130-03-04T18:00:00+08:00',
    '2130-03-04 18:00 +0800',
    '2130/3/4 18:00+08',
    ' 2130.03.04  10:00 utc\r\n',
    '2130-03-04 4:30-05:30',
    '2130-03-04 18:00 UTC+8',
    '2130-03-04 10:00 GMT',
    '2130年3月4日 18:00 GMT+8',
    fullWidth('2130-03-04 18:00+08:00'),
  ])('may be spelled %j', async (deadline) => {
    expect(await publishWith({ deadline })).toMatchObject({ deadline: '2130-03-04T10:00:00.000Z' })
  })

  test.for([
    ['2130-03-04', /time zone/],
    ['2130-03-04T10:00:00', /time zone/],
    ['03/04/2130 10:00Z', /year first/],
    [5_054_000_000, /year first/],
    ['2130-02-29T10:00:00Z', /real date/],
    ['2130-03-04T25:00:00Z', /real date/],
    ['2130-03-04T10:00:00+99:00', /real date/],
    ['9999-12-31T23:00:00-08:00', /to 9999/],
  ])('%j is refused rather than guessed at', async ([deadline, cause]) => {
    expect((await publishWith({ deadline })).problem).toMatch(cause)
  })
})

describe('a Decimal', () => {
  test.for([
    [5000.25, '5000.25'],
    [' 05000.250\r\n', '5000.25'],
    [fullWidth('5000.25'), '5000.25'],
    [1e-8, '0.00000001'],
    ['999999999999999999.99999999', '999999999999999999.99999999'],
  ])('%j is %s', async ([given, amount]) => {
    const published = await publishWith({ reward: { amount: given, currency: 'USD' } })
    expect(published.reward).toEqual({ amount })
  })

  test.for([
    ['5,000', /comma/],
    ['$5', /digits/],
    ['NaN', /digits/],
    ['10²', /digits/],
    ['0.000000001', /8 decimals/],
    [1e21, /string/],
    [Number('12345678901.12345678'), /string/],
  ])('%j is refused rather than changed', async ([amount, cause]) => {
    expect((await publishWith({ reward: { amount, currency: 'USD' } })).problem).toMatch(cause)
  })

  test('written in the query keeps every digit', async () => {
    const { questPublish } = await orion.query(`mutation {
      questPublish(input: { title: "Map", reward: { amount: 12345678901.12345678, currency: "USD" } }) {
        quest { reward { amount } }
      }
    }`)
    expect(questPublish.quest.reward.amount).toBe('12345678901.12345678')
  })
})
