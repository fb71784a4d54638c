import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'

// A connection prepares a statement under its name, and then refuses another text with that name.
test('no two hand-written statements share a name', () => {
  const names = readdirSync(packageFile('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .map((path) => readFileSync(packageFile(`src/${path}`), 'utf8'))
    .flatMap((source) => source.match(/`\s*\/\* \w+ \*\//g) ?? [])
    .map((opening) => /\w+/.exec(opening)[0])

  expect(names).toContain('lockParty')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
