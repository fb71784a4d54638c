import truncate from 'cli-truncate'
import stringWidth from 'string-width'
import { invocation } from '../invocation.js'
import { oneLine, quotedBlock } from './text.js'

export type Cell = string | number | null | undefined

/** Each heading, with what its column shows of a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>

const GAP = '  '

/** Ids are copied from tables, so a column is never cut to less than one. */
const NARROWEST_CUT = 36

function textOf(cell: Cell): string {
  return oneLine(String(cell ?? ''))
}

/** Narrows the widest column, again and again, until the table fits. */
function fitted(natural: number[], available: number): number[] {
  const widths = [...natural]
  const needed = widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length)
  for (let excess = needed - available; excess > 0; excess -= 1) {
    const widest = Math.max(...widths)
    if (widest <= NARROWEST_CUT) break
    widths[widths.indexOf(widest)] = widest - 1
  }
  return widths
}

/** The library keeps a wide character that straddles the edge, and so may overshoot by one. */
function cutTo(width: number, text: string): string {
  const cut = truncate(text, width)
  return stringWidth(cut) > width ? truncate(text, width - 1) : cut
}

function aligned(lines: string[][], available = Infinity): string {
  const natural = (lines[0] ?? []).map((_, column) =>
    Math.max(...lines.map((cells) => stringWidth(cells[column] ?? ''))),
  )
  const widths = fitted(natural, available)

  function padded(text: string, column: number): string {
    const width = widths[column] ?? 0
    const cut = cutTo(width, text)
    return cut + ' '.repeat(Math.max(width - stringWidth(cut), 0))
  }
  return lines.map((cells) => cells.map(padded).join(GAP).trimEnd()).join('\n')
}

/** Only a terminal has a width, so nothing is cut on its way into a pipe. */
export function table<Row>(
  rows: readonly Row[],
  columns: Columns<Row>,
  width = invocation().stdout.columns || Infinity,
): string {
  if (rows.length === 0) return ''
  const cells = rows.map((row) => Object.values(columns).map((column) => textOf(column(row))))
  return aligned([Object.keys(columns), ...cells], width)
}

/** A name and a value on each line. Those without a value are left out. */
export function facts(named: Record<string, Cell>): string {
  const lines = Object.entries(named).map(([name, value]) => [name, textOf(value)])
  return aligned(lines.filter(([, value]) => value !== ''))
}

export function passage(heading: string, text: string | null | undefined): string {
  return text ? `${oneLine(heading)}\n${quotedBlock(text)}` : ''
}

export function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n')
}
