import { expect, test } from 'vitest'
import { cutAtWeight, weightOf } from '../../src/client/text-weight.js'

test.each([
  ['', 0],
  ['plain café\n', 11],
  ['Привет', 6],
  ['公会，好。', 20],
  ['ギルド길드', 20],
  ['ｷ', 8],
  ['㐀', 12],
  ['𠮷', 16],
  ['🎉', 4],
])('%j weighs %i', (text, weight) => {
  expect(weightOf(text)).toBe(weight)
})

test('a cut keeps the longest start that fits, in whole characters', () => {
  const cuts = [-1, 0, 1, 4, 5, 20, 21, 22, 99].map((most) => cutAtWeight('a公𠮷b', most))
  expect(cuts).toEqual(['', '', 'a', 'a', 'a公', 'a公', 'a公𠮷', 'a公𠮷b', 'a公𠮷b'])
})
