import { LineCounter, parseDocument, visit } from 'yaml'
import { fold } from '../../platform/text.js'
import { BadValue } from './values.js'

/** YAML that was pasted in may bring a --- of its own. */
const OPENING = /^\s*-{3,}[^\S\n]*\n(?:-{3,}[^\S\n]*\n(?=\w+:))?/
const CLOSING = /^(?:-{3,}|\.{3})[^\S\n]*$/m
const KEY_AND_COLON = /^( *(?:- +)?)([\p{L}_ -]+?)[^\S\n]*[:：][^\S\n]*/u

/** The form in which keys are compared: "Min tier", "min_tier" and "minTier" are one. */
export function keyOf(text: string): string {
  return fold(text).replace(/[\s_-]/g, '')
}

/** YAML would take "name：Ada" and "name:Ada" for plain text, and a wide space for part of a key. */
function tidied(line: string, keys: ReadonlySet<string>): string {
  return line
    .replace(/^[^\S\t]*(?:-[^\S\t])?/, (indent) => indent.replace(/\s/g, ' '))
    .replace(KEY_AND_COLON, (whole, indent: string, key: string) =>
      keys.has(keyOf(key)) ? `${indent}${key}: ` : whole,
    )
}

function readYaml(yaml: string): unknown {
  const lineCounter = new LineCounter()
  // With this schema every value stays text, so that no amount is rounded and "no" is a word.
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, prettyErrors: false })

  function badLine(offset: number, problem: string): BadValue {
    const { line } = lineCounter.linePos(offset)
    return new BadValue(`Line ${line} (${yaml.split('\n')[line - 1]?.trim()}): ${problem}`)
  }

  const [error] = document.errors
  if (error) {
    const advice = 'Indent with spaces, and put a value that has punctuation in quotes.'
    throw badLine(error.pos[0], `${error.message}. ${advice}`)
  }
  visit(document, {
    Scalar(_key, { type, comment, range }) {
      if (type !== 'PLAIN' || !/^\S/.test(comment ?? '')) return
      throw badLine(range?.[0] ?? 0, 'YAML drops what follows " #". Put the value in quotes.')
    },
    Alias(_key, { range }) {
      throw badLine(range?.[0] ?? 0, 'A value that starts with * needs quotes.')
    },
  })
  return document.toJS()
}

/** Splits a Markdown file. `keys` are those that its front matter may have, as `keyOf` gives them. */
export function splitFrontMatter(
  file: string,
  keys: ReadonlySet<string>,
): { matter: unknown; body: string } {
  const text = file.replace(/\r\n?/g, '\n')
  const opening = OPENING.exec(text)?.[0]
  if (!opening) {
    if (!startsMisplacedMatter(text, keys)) return { matter: {}, body: text }
    throw new BadValue('The front matter must come first, between two lines of ---.')
  }

  const rest = text.slice(opening.length)
  const closing = CLOSING.exec(rest)
  if (!closing) throw new BadValue('The front matter has no closing line of ---.')
  const lines = rest.slice(0, closing.index).split('\n')
  // Blank lines stand in for the opening, so that errors count lines as the file does.
  const yaml = opening.replace(/[^\n]/g, '') + lines.map((line) => tidied(line, keys)).join('\n')
  return { matter: readYaml(yaml) || {}, body: rest.slice(closing.index + closing[0].length) }
}

/** Front matter under a heading would be published as the description, without reward or roles. */
function startsMisplacedMatter(text: string, keys: ReadonlySet<string>): boolean {
  const afterRules = Array.from(text.matchAll(/^\s*-{3,}[^\S\n]*\n([^\n:：]+)[:：]/gm))
  return afterRules.some(([, key = '']) => keys.has(keyOf(key)))
}
