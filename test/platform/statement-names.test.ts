import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TABLES } from '../../src/platform/database/generated/tables.js'
import { updateRows } from '../../src/platform/database/row-writes.js'
import { packageFile } from '../../src/platform/package-files.js'

// A connection prepares a statement under its name, and then refuses another text with that name.
test('no two hand-written statements share a name', () => {
  const names = readdirSync(packageFile('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .map((path) => readFileSync(packageFile(`src/${path}`), 'utf8'))
    .flatMap((source) => source.match(/`\s*\/\* \w+ \*\//g) ?? [])
    .map((opening) => /\w+/.exec(opening)[0])

  expect(names).toContain('claimKey')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})

test('edits of every choice of fields prepare only so many statements', () => {
  const fields = TABLES.Quest.columns.slice(1, 11).map(({ field }) => field)
  const choices = fields.reduce(
    (without, field) => without.flatMap((changes) => [changes, { ...changes, [field]: null }]),
    [{}],
  )
  const namesOfAll = () =>
    choices.slice(1).map((changes) => updateRows('Quest', [{ id: 'any' }], changes).name)

  const names = namesOfAll()

  expect(names).toHaveLength(1023)
  expect(names.filter((name) => name !== '').length).toBeLessThanOrEqual(200)
  expect(namesOfAll()).toEqual(names)
})
