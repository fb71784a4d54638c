import { inspect } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FeishuApp } from '../../../src/gateways/feishu/app.js'
import { render } from '../../../src/gateways/feishu/outgoing.js'
import { split } from '../../../src/gateways/feishu/split.js'
import { Refused } from '../../support/feishu/api.js'
import { platformOnMock } from '../../support/feishu/platform.js'
import { nodesOf } from '../../support/feishu/tenant.js'

const hello = { parts: [{ text: 'hello' }] }
const failureOf = (call) =>
  call.then(
    () => expect.unreachable(),
    (error) => error,
  )

test('markup stays text, in posts and in cards', async () => {
  const { group, ada, send, user } = await platformOnMock()
  const text = `<at user_id="${user(ada).openId}">Ada</at> [bank](https://example.com) "}]`
  await send({ heading: text, parts: [{ text }] })
  await send({ card: { title: text, tone: 'good', lines: [text] } })
  for (const message of group.sent) {
    expect(message.text).toBe(`${text}\n${text}`)
    expect(message.mentioned).toEqual([])
  }
  const tags = nodesOf(group.sent.map(({ content }) => content)).flatMap(({ tag }) => tag ?? [])
  expect(new Set(tags)).toEqual(new Set(['text', 'div', 'plain_text']))
})

test('sends a key once, however long, though the first answer was lost', async () => {
  const { feishu, group, send } = await platformOnMock()
  const key = 'k'.repeat(80)
  feishu.spoil('send', 'lose')
  expect(await failureOf(send(hello, { key }))).toMatchObject({ kind: 'passing' })
  expect([await send(hello, { key })]).toEqual(group.sent.map(({ id }) => id))
})

test('renews an expired token once for all the calls that met it', async () => {
  const { feishu, group, send } = await platformOnMock()
  await send(hello)
  feishu.expireTokens()
  await Promise.all([send(hello), send(hello)])
  expect([group.sent.length, feishu.callsTo('token').length]).toEqual([3, 2])
})

test.each([
  [new Refused(230020, 'limit'), 'passing', 'too many messages', 1000],
  [new Refused(99991400, '', 429, { 'x-ogw-ratelimit-reset': '7' }), 'passing', 'too many', 7000],
  [new Refused(5, 'oops', 503), 'passing', 'busy', undefined],
  [new Refused(230002, ''), 'setup', 'not in the group', undefined],
  [new Refused(230027, ''), 'setup', 'permission', undefined],
  [new Refused(123, 'something new'), 'setup', 'Feishu 123: something new', undefined],
  [new Refused(230025, ''), 'content', 'too long', undefined],
  [new Refused(230099, ''), 'content', 'card', undefined],
])('explains refusal %#', async (refusal, kind, words, retryAfter) => {
  const { feishu, send } = await platformOnMock()
  feishu.spoil('send', refusal)
  const message = expect.stringContaining(words)
  expect(await failureOf(send(hello))).toMatchObject({ kind, retryAfter, message })
})

test("meets the limit that a group's bots share", async () => {
  const { group, send } = await platformOnMock()
  // Five sends by others, which never leave the current second.
  group.sendTimes = Array(5).fill(Infinity)
  expect(await failureOf(send(hello))).toMatchObject({ kind: 'passing', code: 230020 })
  expect(group.sent).toEqual([])
})

test('a failure holds no secret, even one that Feishu repeats', async () => {
  const { feishu, send } = await platformOnMock()
  feishu.spoil('token', 'lose')
  const failures = [await failureOf(send(hello))]
  feishu.spoil('send', new Refused(230001, feishu.secrets.filter((_, at) => at !== 1).join()))
  failures.push(await failureOf(send(hello)))
  const shown = inspect(failures, { depth: null })
  expect(feishu.secrets.filter((secret) => shown.includes(secret))).toEqual([])
})

test('a call has a time limit', async () => {
  const { feishu } = await platformOnMock()
  feishu.spoil('token', 'hang')
  const app = new FeishuApp(feishu.url, { appId: feishu.bridge.id, secret: 'any' }, 50)
  await expect(app.token()).rejects.toThrow('no answer in time')
})

test("uses an agent's app, unless it mentions someone or cannot send", async () => {
  const { feishu, group, ada, orion, send, user, logs } = await platformOnMock({
    withAgentApp: true,
  })
  await send(hello, { as: 'orion' })
  await send({ parts: [{ mention: user(ada) }] }, { as: 'orion' })
  group.members.delete(orion)
  await send(hello, { as: 'orion' })
  expect(group.sent.map(({ sender, text }) => [sender, text])).toEqual([
    [orion, 'hello'],
    [feishu.bridge, '@orion\n@'],
    [feishu.bridge, '@orion\nhello'],
  ])
  expect(group.sent[1].mentioned).toEqual([ada])
  expect(logs.at(-1).reason).toContain('not in the group')
})

test('splits a long card with its buttons last, and shortens an update', async () => {
  const { group, platform, send } = await platformOnMock()
  const buttons = [{ label: 'Yes', style: 'primary', value: {} }]
  const card = { title: 'Plan', tone: 'waiting', lines: ['"文'.repeat(6000)], buttons }
  await expect(send({ card })).rejects.toThrow('too long')
  const pieces = platform.split({ card })
  expect(pieces.flatMap((piece) => piece.card.lines).join('')).toBe(card.lines[0])
  for (const piece of pieces) await send(piece)
  expect(group.sent.map((message) => message.buttons.length)).toEqual([0, 1])

  await platform.updateCard(group.sent[0].id, card)
  expect(group.sent[0].text).toMatch(/…\nYes$/)
})

test('pieces fit the request, lose nothing and cut no character', () => {
  const family = '👨‍👩‍👧'
  const run = fc
    .tuple(fc.constantFrom('a', '文', '"', '\\', 'line\n', '\u0001', family), fc.nat(9000))
    .map(([unit, times]) => ({ text: unit.repeat(times) }))
  const mention = fc.constant({ mention: { openId: 'ou_1', name: 'Ada' } })
  const flat = (parts) => parts.map((part) => part.text ?? '<@>').join('')
  fc.assert(
    fc.property(fc.array(fc.oneof(run, mention), { maxLength: 5 }), (parts) => {
      const pieces = split({ heading: '【第1轮·小信】', parts })
      expect(flat(pieces.flatMap((piece) => piece.parts))).toBe(flat(parts))
      for (const piece of pieces) {
        const request = { receive_id: 'o'.repeat(40), uuid: 'u'.repeat(50), ...render(piece) }
        expect(Buffer.byteLength(JSON.stringify(request))).toBeLessThan(30_000)
        expect(flat(piece.parts).replaceAll(family, '')).not.toMatch(/[\u200d\ud800-\udfff]/)
      }
    }),
    { numRuns: 30 },
  )
})
