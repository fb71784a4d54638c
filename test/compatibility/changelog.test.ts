import { expect, test } from 'vitest'
import { unlistedBreaches } from './changelog.js'

const CHANGELOG = `# Changelog

## Unreleased

### What you gain

- To upgrade, do nothing. \`cli.yaml: guild gained is gone\`

### What breaks

- No more waving. To upgrade, say hello. \`cli.yaml: guild
  wave is gone\`
- No more bowing. \`cli.yaml: guild bow is gone\`
- To upgrade, start again. \`migrations.yaml: init is gone\`

## 0.2.0

### What breaks

- No more nodding. To upgrade, say yes. \`cli.yaml: guild nod is gone\`

## 0.1.0
`

test.each([
  ['with its upgrade step', '0.2.0', 'cli.yaml', 'guild wave is gone'],
  ['for any later version', '0.1.0', 'cli.yaml', 'guild nod is gone'],
])('a break passes if it is listed %s', (_, version, file, breach) => {
  expect(unlistedBreaches(CHANGELOG, { version, file }, [breach])).toEqual([])
})

test.each([
  ['is not listed', 'cli.yaml', 'guild say is gone'],
  ['is listed for another file', 'mcp.yaml', 'guild wave is gone'],
  ['has no upgrade step', 'cli.yaml', 'guild bow is gone'],
  ['is listed as a gain', 'cli.yaml', 'guild gained is gone'],
  ['is listed for the release itself', 'cli.yaml', 'guild nod is gone'],
  ['edits a migration', 'migrations.yaml', 'init is gone'],
])('a break fails if it %s', (_, file, breach) => {
  const unlisted = unlistedBreaches(CHANGELOG, { version: '0.2.0', file }, [breach])
  expect(unlisted).toEqual([`${file}: ${breach}`])
})
