import { describe, expect, test } from 'vitest'
import { textOfCard } from '../../../src/gateways/feishu/cards.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { Refused } from '../../support/feishu/api.js'
import { awaitText, linkBot, teamOnFeishu } from '../../support/feishu/team.js'
import { inboxOf, readRoom, until } from '../../support/talk.js'

/** As OpenClaw writes one. */
function cardOf(content, { isStreaming = false } = {}) {
  const signature = "<font color='grey'>Agent: main | Model: m</font>"
  const elements = [
    { tag: 'markdown', content },
    { tag: 'hr' },
    { tag: 'markdown', content: signature },
  ]
  return { schema: '2.0', config: { streaming_mode: isStreaming }, body: { elements } }
}

describe("a card's text", () => {
  const plain = (content) => ({ tag: 'plain_text', content })
  const partsOf = (card, mentions = []) => textOfCard(card, mentions, ['ou_own']).parts

  test('keeps its Markdown, and leaves out the signature', () => {
    const text = '看这里：\n```js\nif (a < b) go()\n```'
    expect(partsOf(cardOf(text))).toEqual([{ text }])
  })

  test("has its mentions, by id or by key, without the bridge's own", () => {
    const mentions = [
      { key: '@_user_1', id: 'ou_own', id_type: 'open_id', name: 'Guild' },
      { key: '@_user_2', id: 'ou_ada', id_type: 'open_id', name: 'Ada' },
      { key: '@_user_3', id: 'cli_vega', id_type: 'app_id', name: 'Vega' },
    ]
    const text =
      '<at id=ou_own></at> ask <at id="ou_ada"></at>, <at id=ou_x mention_key=@_user_3></at>, <at id=all></at>'
    expect(partsOf(cardOf(text), mentions)).toEqual([
      { text: 'ask ' },
      { mention: { openId: 'ou_ada', name: 'Ada' } },
      { text: ', @Vega, @all' },
    ])
  })

  test('is read from titles, fields, columns and tables too', () => {
    const elements = [
      { tag: 'div', text: plain('one'), fields: [{ text: { tag: 'lark_md', content: 'two' } }] },
      { tag: 'column_set', columns: [{ tag: 'column', elements: [{ tag: 'img' }] }] },
      {
        tag: 'table',
        columns: [{ name: 'a', display_name: 'A' }, { name: 'b' }],
        rows: [{ a: 'x', b: 2 }],
      },
      { tag: 'button', text: plain('Press') },
    ]
    expect(partsOf({ header: { title: plain('Report') }, elements })).toEqual([
      { text: 'Report\none\ntwo\n[image]\nA | b\nx | 2' },
    ])
  })

  test.each([null, 7, {}, { body: { elements: [null, 'x'] } }])(
    'of %j is a placeholder',
    (card) => {
      expect(partsOf(card)).toEqual([{ text: '[card]' }])
    },
  )
})

test('a card reaches the room as text, and a streaming one when it is finished', async () => {
  const team = await teamOnFeishu()
  const { feishu, guild, group, ada, leader, agents, party, roomTexts } = team
  const bot = await linkBot(team, agents[0], 'Orion')
  const looks = () => feishu.callsTo('read').length
  async function postUnfinished(text) {
    const before = looks()
    const card = await group.post(bot, 'interactive', cardOf(text, { isStreaming: true }))
    await until(() => looks() > before)
    return card
  }
  async function textsAfter(time) {
    const putOff =
      'SELECT FROM chat_arrivals WHERE handled_at IS NULL AND put_off_until IS NOT NULL'
    await until(async () => (await guild.sql(putOff)).length > 0)
    await guild.advance(time)
    return roomTexts()
  }

  await group.post(bot, 'interactive', cardOf(`${agents[1].handle} 请复核`))
  await group.post(ada, 'interactive', cardOf('/teamroom stop'))
  expect(await roomTexts()).toEqual([`${agents[1].handle} 请复核`, '/teamroom stop'])
  expect(await inboxOf(agents[1])).toMatchObject([{ kind: 'MESSAGE' }])

  // It holds up its sender's next message, and nobody else's.
  const streaming = await postUnfinished('先')
  await group.say(bot, '补充一句')
  await group.say(ada, '/teamroom stop')
  await until(async () => (await readRoom(leader, party.partyId, 'stopped')).stopped)
  streaming.content = cardOf('先单体。')
  expect((await textsAfter(MINUTE)).slice(2)).toEqual(['先单体。', '补充一句'])

  const discarded = await postUnfinished('算了')
  discarded.isRecalled = true
  expect(await textsAfter(MINUTE)).toHaveLength(4)

  await postUnfinished('写到一半')
  expect((await textsAfter(10 * MINUTE)).at(-1)).toBe('写到一半')

  feishu.spoil('read', new Refused(99991400, 'busy', 429))
  await group.post(bot, 'interactive', cardOf('稍后读到'))
  expect((await textsAfter(MINUTE)).at(-1)).toBe('稍后读到')

  feishu.bridge.scopes.delete('im:message:readonly')
  await group.post(bot, 'interactive', cardOf('读不到'))
  await awaitText(group, 'im:message:readonly')
  expect((await roomTexts()).at(-1)).toBe('稍后读到')
})

test("a debater's turn is the text of its card", async () => {
  const team = await teamOnFeishu()
  const { group, ada, agents, leader, party, roomTexts } = team
  const bot = await linkBot(team, agents[0], 'Orion')
  await group.say(ada, '请辩论：单体还是微服务 ', bot, ` ${agents[1].handle}`)
  const call = await awaitText(group, '轮到你发言')
  const content = cardOf(`<at id=${team.feishu.bridge.openIdOf(team.feishu.bridge)}></at> 先单体。`)
  await group.post(bot, 'interactive', content, [team.feishu.bridge], call.id)
  await roomTexts()

  const query = `{ party(id: "${party.partyId}") { relays { nodes { turns { message { text } } } } } }`
  const [{ turns }] = (await leader.query(query)).party.relays.nodes
  expect(turns[0].message.text).toBe('先单体。')
})
