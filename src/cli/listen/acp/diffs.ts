import type { Diff } from '@agentclientprotocol/sdk'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'

/** The search for the shortest diff takes quadratic time, during which the listener stands still. */
const SEARCH = { maxEditLength: 2000, timeout: 500 }

function linesOf(text: string, sign: string): string[] {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n')
  return lines.map((line) => sign + line)
}

export function unifiedDiff({ path, oldText, newText }: Diff): string {
  const name = /\p{Cc}/u.test(path) ? JSON.stringify(path) : path
  const oldName = oldText == null ? '/dev/null' : name
  const options = { ...SEARCH, context: 3, headerOptions: FILE_HEADERS_ONLY }
  const before = oldText ?? ''
  const shortest = createTwoFilesPatch(
    oldName,
    name,
    before,
    newText,
    undefined,
    undefined,
    options,
  )
  if (shortest !== undefined) return shortest

  const [removed, added] = [linesOf(before, '-'), linesOf(newText, '+')]
  const range = ({ length }: string[]): string => `${Math.min(length, 1)},${length}`
  const header = [`--- ${oldName}`, `+++ ${name}`, `@@ -${range(removed)} +${range(added)} @@`]
  return `${header.concat(removed, added).join('\n')}\n`
}
