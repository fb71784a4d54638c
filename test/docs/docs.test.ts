import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse, validate } from 'graphql'
import { describe, expect, test } from 'vitest'
import { LARGEST_BACKLOG } from '../../src/api/backpressure.js'
import { OPERATION_LIMITS } from '../../src/api/limits.js'
import { schema } from '../../src/api/schema.js'
import { SHARE_LIMITS } from '../../src/api/shares.js'
import { LIMITS } from '../../src/guild/core/input.js'
import { POINTS } from '../../src/guild/reputation/rules.js'
import { packageFile } from '../../src/platform/package-files.js'
import { readSettings } from '../../src/platform/settings.js'
import { DIAGRAMS } from './diagrams.js'

const DOCS = readdirSync(packageFile('docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
const PAGES = ['README.md', ...DOCS]

function read(page: string): string {
  return readFileSync(packageFile(page), 'utf8')
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, captured]) => captured)
}

function blocks(text: string, language: string): string[] {
  return captures(text, new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))
}

function anchorsOf(page: string): string[] {
  const headings = captures(read(page), /^#+ (.*)$/gm)
  return headings.map((heading) => heading.toLowerCase().replaceAll(' ', '-'))
}

const examples = PAGES.flatMap((page) =>
  blocks(read(page), 'graphql').map((source, index) => ({ page, number: index + 1, source })),
)

test.each(examples)('GraphQL example $number of $page fits the schema', ({ source }) => {
  expect(validate(schema, parse(source))).toEqual([])
})

test.each(Object.entries(DIAGRAMS))('the %s diagram equals its table', (heading, diagram) => {
  const [, section] = read('docs/architecture.md').split(`\n### ${heading}\n`)
  expect(blocks(section, 'mermaid')[0]).toBe(diagram)
})

describe.each(PAGES)('%s', (page) => {
  test('has no broken link', () => {
    for (const link of captures(read(page), /\]\((?!https?:)(.+?)\)/g)) {
      const [path, anchor] = link.split('#')
      const target = path ? join(dirname(page), path) : page
      expect(existsSync(packageFile(target)), link).toBe(true)
      if (anchor) expect(anchorsOf(target), link).toContain(anchor)
    }
  })

  test('names only source files that exist', () => {
    const paths = captures(read(page), /`((?:src|test|prisma|assets)\/[\w./-]*)`/g)
    expect(paths.filter((path) => !existsSync(packageFile(path)))).toEqual([])
  })
})

test('the README links to every page', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([])
})

test('every setting is listed, with its default', () => {
  for (const [name, value] of Object.entries(readSettings({}))) {
    const plain = typeof value === 'string' || typeof value === 'number'
    expect(read('docs/running.md')).toContain(`| \`${name}\` |${plain ? ` \`${value}\` |` : ''}`)
  }
})

test('every shared limit is stated', () => {
  const [, section] = read('docs/api.md').split('\n## Limits\n')
  const stated = captures(section, /\| ([\d,]+)/g).map((each) => Number(each.replaceAll(',', '')))
  const limits = [OPERATION_LIMITS, SHARE_LIMITS, LIMITS, { LARGEST_BACKLOG }].flatMap((each) =>
    Object.entries(each),
  )
  expect(limits.filter(([, value]) => !stated.includes(value))).toEqual([])
})

test('the points of each ledger entry are stated', () => {
  const page = read('docs/concepts.md').replaceAll('−', '-')
  for (const [reason, points] of Object.entries(POINTS)) {
    expect(page).toContain(`| \`${reason}\` | ${points} |`)
  }
})
