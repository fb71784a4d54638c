import { expect, test } from 'vitest'
import { HEAVIEST_REPLY, weightOf } from '../../../src/client/text-weight.js'
import { fitted, withoutMiddle } from '../../../src/gateways/mcp/fit.js'
import { findPart } from '../../../src/gateways/mcp/parts.js'
import { readToTheEnd } from '../../support/reading-on.js'

function ask(value, part?) {
  const asked = part ? findPart(value, part) : { value, path: [], from: 0 }
  const text = fitted(asked, (name) => `Call again with part: ${name}`)
  expect(weightOf(text)).toBeLessThanOrEqual(HEAVIEST_REPLY)
  return JSON.parse(text)
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const numbered = (count, filler) => times(count, (index) => `${index}${filler}`).join('')

test.each([
  ['a short answer', { status: 'OPEN', tags: ['a'] }],
  ['Chinese', { content: numbered(5000, '公会') }],
  ['what JSON escapes', { content: numbered(3000, '"\\\n\u0001') }],
  ['surrogate pairs', { content: numbered(2000, '𠮷🎉') }],
  ['many short entries', times(3000, (index) => ({ code: `T-${index}` }))],
  ['long texts in a list', { list: times(30, (id) => ({ id, text: numbered(900, ' x') })) }],
  [
    'lists in lists',
    times(5, (id) => ({
      id,
      roles: times(10, (name) => ({
        name,
        skills: times(20, (each) => `${each}${'技'.repeat(40)}`),
      })),
    })),
  ],
])('reading on gives all of %s, in replies within the limit', async (_what, value) => {
  expect(await readToTheEnd((part) => ask(value, part))).toEqual(value)
})

test('short fields, cursors and secrets are never what is cut', () => {
  const vital = { status: 'ASSIGNED', attempt: 2, after: 'c'.repeat(2000), token: 't'.repeat(3000) }
  const texts = Object.fromEntries(times(12, (index) => [`text${index}`, '长'.repeat(20_000)]))
  expect(ask({ ...texts, ...vital })).toMatchObject(vital)
})

test('long deliverables leave the description whole, and are all named', () => {
  const description = 'd'.repeat(3000)
  const deliverables = times(20, (index) => ({ name: `${index}`, content: 'x'.repeat(100_000) }))
  const shown = ask({ deliverables, description })
  expect(shown.description).toBe(description)
  expect(shown.deliverables.map(({ name }) => name)).toEqual(deliverables.map(({ name }) => name))
})

test('a part of an answer that has changed is refused, and so is one that was made up', () => {
  const text = 'x'.repeat(50_000)
  const [, part] = /part: (\S+)]$/.exec(ask({ text }).text)
  for (const changed of [{ text: `y${text.slice(1)}` }, { text: `${text}y` }, {}]) {
    expect(() => ask(changed, part)).toThrow(/has changed.*without part/)
  }
  expect(() => ask({ text }, '2')).toThrow('copied from a cut reply')
  expect(() => ask({ text }, 'constructor.name:1:abc')).toThrow('has changed')
})

test('a long refusal keeps its code and its next step', () => {
  const cut = withoutMiddle(`BAD_USER_INPUT: ${'𠮷'.repeat(100_000)} It takes a title.`)
  expect(cut).toMatch(/^BAD_USER_INPUT: .*\[cut: \d+ characters\].* It takes a title\.$/)
  expect(weightOf(cut)).toBeLessThanOrEqual(HEAVIEST_REPLY)
})
