// A request is stored in a form that cannot look like another one, so that every client shows it
// safely. What the eye would miss is spelt out.

import { speltOut } from '../../../client/invisible.js'

/** Control and format characters, which include those that change the direction of writing. */
const INVISIBLE =
  /(?![\n\t]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu

/** These look like a space, which a shell does not take them for. U+2800 is a blank in Braille. */
const ODD_BLANK = /(?! )[\p{Zs}\r\u2800]/gu

const LONGEST_GAP = 60
const MOST_LINE_BREAKS = 4

/** A wide gap would push the rest of a command out of sight. */
function shortenedGap(gap: string): string {
  const lineBreaks = gap.split('\n').length - 1
  if (gap.length <= LONGEST_GAP && lineBreaks <= MOST_LINE_BREAKS) return gap
  return `<${gap.length} blanks>${lineBreaks > 0 ? '\n' : ''}`
}

/** For a diff or a message, whose layout stays as it is. */
export function visibleText(text: string): string {
  return text.replace(INVISIBLE, speltOut)
}

export function visibleCommand(command: string): string {
  return visibleText(command).replace(ODD_BLANK, speltOut).replace(/\s+/g, shortenedGap)
}

/** For a path, an address or a name. */
export function visibleLine(text: string): string {
  return visibleCommand(text.replace(/[\n\t]/g, speltOut))
}
