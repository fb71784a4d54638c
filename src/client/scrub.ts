// Keeps tokens and keys out of text. A listener does so before the text leaves its machine, and the
// guild does so again before it stores it.

const SCRUBBED = '[redacted]'

/** In JSON, a word at the start of a line follows the letter of an escape. */
const WORD_START = /(?:\b|(?<=\\[nrt]))/.source

// No pattern can fail after it has read far, so scrubbing takes time in proportion to the text.
const SECRETS = [
  // A JSON Web Token, such as the guild's own, or the start of one.
  /eyJ[\w-]{20,}(?:\.[\w-]+){0,2}/,
  // The keys of model providers, GitHub, GitLab, Slack, npm, AWS, Google and Standard Webhooks.
  /\b(?:sk-|gh[opsur]_|github_pat_|glpat-|xox[abeprs]-|npm_(?=[A-Za-z\d]{36})|AIza)[\w-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\bwhsec_[\w+/=]{20,}/,
  /(?<=\b[Bb]earer )[\w.~+/=-]{20,}/,
  // The password in an address, such as a database's or a git remote's.
  /(?<=:\/\/[^\s:/@]{0,64}:)[^\s/@"']{1,200}(?=@)/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:(?:[\s-]|\\[nr]){0,40}[A-Za-z\d+/=]{24,})*/,
]

const ANY_SECRET = new RegExp(
  SECRETS.map(({ source }) => source.replace(/^\\b/, WORD_START)).join('|'),
  'g',
)

/** How the secrets above start. */
const OPENINGS = [
  'eyJ',
  'sk-',
  'gho_',
  'ghp_',
  'ghs_',
  'ghu_',
  'ghr_',
  'github_pat_',
  'glpat-',
  'xox',
  'npm_',
  'AIza',
  'AKIA',
  'ASIA',
  'whsec_',
  'Bearer ',
  'bearer ',
  '-----BEGIN ',
]
const OPENING = new RegExp(`eyJ|\\b(?:${OPENINGS.join('|')})`)
const TOKEN_CHARACTER = /[\w.~+/=-]/

/** No token is longer, so a longer word is not held back for ever. */
const LONGEST_TOKEN = 4096

/** Text that matches this much of a secret's start is unlikely to be an ordinary word. */
export const TELLING_LENGTH = 4

function withoutKnown(text: string, secrets: readonly string[]): string {
  // The longest go first, since one secret may hold another.
  const known = secrets.filter(Boolean).toSorted((one, other) => other.length - one.length)
  return known.reduce((rest, secret) => rest.replaceAll(secret, SCRUBBED), text)
}

/** `secrets` are exact texts to remove, besides all that looks like a token or a key. */
export function scrub(text: string, secrets: readonly string[] = []): string {
  return withoutKnown(text, secrets).replace(ANY_SECRET, SCRUBBED)
}

const WORD = /(?:[Bb]earer )?[\w.+=-]+/g
const LINE_OF_KEY = /(?<=^[ +-]?)[A-Za-z\d][A-Za-z\d+/=]{59,}$/gm

/**
 * Scrubs word by word. Otherwise a command could hide a part of itself from whoever is to allow it,
 * by dressing it up as a private key.
 */
export function scrubWords(text: string, secrets: readonly string[] = []): string {
  return withoutKnown(text, secrets).replace(WORD, (word) => scrub(word))
}

/** The same for a diff, in which each line of a private key is removed too. */
export function scrubDetail(detail: string, secrets: readonly string[] = []): string {
  const hasKey = detail.includes('PRIVATE KEY-----')
  return scrubWords(hasKey ? detail.replace(LINE_OF_KEY, SCRUBBED) : detail, secrets)
}

/** Where the text's last word turns into a token that may go on, or else the text's length. */
function startOfOpenToken(text: string): number {
  const earliest = Math.max(text.length - LONGEST_TOKEN, 0)
  let start = text.length
  while (start > earliest && TOKEN_CHARACTER.test(text.charAt(start - 1))) start -= 1
  if (/bearer $/i.test(text.slice(Math.max(start - 7, 0), start))) start -= 7
  const opening = text.slice(start).search(OPENING)
  return opening < 0 ? text.length : start + opening
}

/** Where a private key starts that reaches past `end`, or may yet do so. Otherwise `end`. */
function startOfOpenKey(text: string, end: number): number {
  const start = text.lastIndexOf('-----BEGIN ', end)
  const close = text.indexOf('-----END', start)
  return start >= 0 && (close < 0 || close > end) ? start : end
}

/** Where the text ends in the start of `secret`, or in all of it, or else the text's length. */
function startOfPrefix(text: string, secret: string): number {
  for (let start = Math.max(text.length - secret.length, 0); start < text.length; start += 1) {
    if (text[start] !== secret[0] || !secret.startsWith(text.slice(start))) continue
    const startsWord = !/[a-z\d]/i.test(text.charAt(start - 1))
    if (startsWord || text.length - start >= TELLING_LENGTH) return start
  }
  return text.length
}

/**
 * Splits streamed text into what is safe to send, and an end that the next piece may complete: the
 * start of a secret, or half of a character.
 */
export function scrubSoFar(
  text: string,
  secrets: readonly string[],
): { clean: string; held: string } {
  const starts = [...OPENINGS, ...secrets].map((each) => startOfPrefix(text, each))
  const whole = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.length - 1 : text.length
  let cut = Math.min(whole, startOfOpenToken(text), ...starts)
  // What looks like a start may lie inside another secret, which must not be cut in two.
  cut = Math.min(cut, startOfOpenToken(text.slice(0, cut)))
  cut = startOfOpenKey(text, cut)
  for (const secret of secrets) {
    const start = text.indexOf(secret, cut - secret.length + 1)
    if (start >= 0 && start < cut) cut = start
  }
  if (text.length - cut > 2 * LONGEST_TOKEN) cut = whole
  return { clean: scrub(text.slice(0, cut), secrets), held: text.slice(cut) }
}
