import stringWidth from 'string-width'
import { expect, test } from 'vitest'
import { table } from '../../src/cli/terminal/layout.js'
import { oneLine } from '../../src/cli/terminal/text.js'

const COLUMNS = { NAME: (row) => row[0], END: (row) => row[1] }

test('columns line up over wide, combining and control characters', () => {
  const rows = ['小信', 'cafe\u0301', '👩‍💻', 'two\nlines', '\u001b[2J'].map((name) => [
    name,
    'end',
  ])
  const lines = table(rows, COLUMNS, Infinity).split('\n')
  expect(lines.map((line) => stringWidth(line))).toEqual(Array(6).fill(14))
})

test('a narrow terminal cuts the widest column, and never an id', () => {
  const id = crypto.randomUUID()
  const [, line] = table([['长'.repeat(100), id]], COLUMNS, 80).split('\n')
  expect(line).toMatch(new RegExp(`^长+… +${id}$`))
  expect(stringWidth(line)).toBe(80)
})

test('a long run of spaces does not stall a line', () => {
  const spaces = ' '.repeat(2_000_000)
  expect(oneLine(`a${spaces}b \n c`) === `a${spaces}b c`).toBe(true)
})
