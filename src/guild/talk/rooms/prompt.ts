import { shorten } from '../../../platform/text.js'

// Lays out what others wrote so that a model can tell it from its instructions.

export type DataLine = Record<string, string | number | boolean | undefined>

/** One line of JSON in which nothing can end the line or close the tag around it. */
export function dataLine(values: DataLine): string {
  return JSON.stringify(values).replace(
    /[<\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function section(tag: string, lines: readonly string[], omitted: number): string {
  return [`<${tag} omitted="${omitted}">`, ...lines, `</${tag}>`].join('\n')
}

/** As many lines from the start as fit, each with its line end. */
export function fitting(lines: readonly string[], budget: number): string[] {
  const taken: string[] = []
  let left = budget
  for (const line of lines) {
    left -= line.length + 1
    if (left < 0) break
    taken.push(line)
  }
  return taken
}

export function lengthOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0)
}

/**
 * Returns the beginning of a message that is too long by itself, which would otherwise hide all the
 * rest.
 */
export function cutToFit(values: DataLine & { text: string }, budget: number): string {
  let length = Math.min(values.text.length, budget)
  for (;;) {
    const line = dataLine({ ...values, text: shorten(values.text, length), cut: true })
    if (line.length < budget || length <= 1) return line
    // Escapes make some characters longer than others, so the length is reduced in proportion until
    // the line fits.
    length = Math.max(Math.min(Math.floor((length * budget) / line.length), length - 1), 1)
  }
}
