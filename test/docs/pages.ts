import { readdirSync, readFileSync } from 'node:fs'
import { packageFile } from '../../src/platform/package-files.js'

export interface Example {
  page: string
  number: number
  source: string
}

const DOCS = readdirSync(packageFile('docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

export const READMES = ['README.md', 'README.zh-CN.md']
export const PAGES = [...READMES, 'CHANGELOG.md', 'CONTRIBUTING.md', ...DOCS]

export function read(page: string): string {
  return readFileSync(packageFile(page), 'utf8')
}

export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, captured]) => captured)
}

/** The code blocks in a language, which is a regular expression. */
export function blocks(text: string, language: string): string[] {
  return captures(text, new RegExp(`\`\`\`(?:${language})\\n(.*?)\`\`\``, 'gs'))
}

export function examplesIn(language: string): Example[] {
  return PAGES.flatMap((page) =>
    blocks(read(page), language).map((source, index) => ({ page, number: index + 1, source })),
  )
}

/** The first shell commands after a heading. */
export function commandsUnder(page: string, heading: string): string {
  const [, section] = read(page).split(`# ${heading}\n`)
  return blocks(section, 'sh')[0]
}
