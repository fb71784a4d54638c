// A model's host caps what the model reads by its cost in tokens, and a Chinese character costs about
// as much as four Latin letters. No character weighs less here than it does in OpenClaw.

/** The last code point of each run, and what a character in that run weighs. */
const RUNS: readonly (readonly [last: number, weight: number])[] = [
  [0xb6, 1],
  [0xb7, 4], // The dot between the parts of a foreign name
  [0x2c6, 1],
  [0x2eb, 8], // Tone marks
  [0x304, 1],
  [0x305, 8],
  [0x322, 1],
  [0x323, 8],
  [0x10ff, 1],
  [0x11ff, 12], // Hangul letters
  [0x2e7f, 1],
  [0x2fff, 12], // Radicals
  [0x319f, 4], // Chinese punctuation, and kana
  [0x4dff, 12], // Rare Chinese characters
  [0x9fa5, 4], // Common Chinese characters
  [0xabff, 12],
  [0xd7af, 4], // Hangul syllables
  [0xfaff, 12],
  [0xfe0f, 1],
  [0xfe4f, 8], // Vertical forms
  [0xff00, 1],
  [0xff60, 4], // Full-width forms
  [0xffe6, 8], // Half-width forms
  [0xffff, 1],
  [0x1f2ff, 16],
  [0x1ffff, 4], // Emoji
]

const HEAVIEST = 16

function weightOfCharacter(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0
  for (const [last, weight] of RUNS) if (codePoint <= last) return weight
  return HEAVIEST
}

/** About four times the tokens that the text costs: 1 for a Latin letter, 4 for a Chinese character. */
export function weightOf(text: string): number {
  let weight = 0
  for (const character of text) weight += weightOfCharacter(character)
  return weight
}

/** The longest start of the text that weighs no more than `most`. It splits no surrogate pair. */
export function cutAtWeight(text: string, most: number): string {
  let weight = 0
  let length = 0
  for (const character of text) {
    weight += weightOfCharacter(character)
    if (weight > most) break
    length += character.length
  }
  return text.slice(0, length)
}

/** OpenClaw cuts a tool's result at 16,000, and may first wrap it in words of its own. */
export const HEAVIEST_REPLY = 14_000
