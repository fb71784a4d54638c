// Keeps tokens and keys out of text that is about to leave the machine.

const SCRUBBED = '[scrubbed]'

/** How a token starts, a webhook's secret, and the keys of the common model and code hosts. */
const OPENINGS = ['eyJ', 'whsec_', 'sk-', 'AIza', 'ghp_', 'gho_', 'ghs_', 'github_pat_']

const ENCODED_JSON = /eyJ[\w.-]{20,}/g
const KEY = /\b(?:whsec_[\w+/=]{16,}|(?:sk-|AIza|gh[pos]_|github_pat_)[\w-]{20,})/g
const OPENING = new RegExp(`eyJ|\\b(?:${OPENINGS.join('|')})`)
const TOKEN_CHARACTER = /[\w.+/=-]/

/** No token is longer, so a longer word is not held back for ever. */
const LONGEST_TOKEN = 4096

/** Text that matches this much of a secret's start is unlikely to be an ordinary word. */
export const TELLING_LENGTH = 4

/** A token has parts with dots between them, which other encoded JSON, such as a cursor, has not. */
function withoutToken(encoded: string): string {
  const end = encoded.split('').findLastIndex((character) => character !== '.') + 1
  return encoded.slice(0, end).includes('.') ? SCRUBBED + encoded.slice(end) : encoded
}

/** `secrets` are exact texts to remove, besides all that looks like a token or a key. */
export function scrub(text: string, secrets: readonly string[] = []): string {
  let clean = text.replace(ENCODED_JSON, withoutToken)
  for (const secret of secrets) clean = secret ? clean.replaceAll(secret, SCRUBBED) : clean
  return clean.replace(KEY, SCRUBBED)
}

/** Where the text's last word turns into a token that may go on, or else the text's length. */
function startOfOpenToken(text: string): number {
  const earliest = Math.max(text.length - LONGEST_TOKEN, 0)
  let start = text.length
  while (start > earliest && TOKEN_CHARACTER.test(text.charAt(start - 1))) start -= 1
  const opening = text.slice(start).search(OPENING)
  return opening < 0 ? text.length : start + opening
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
  for (const secret of secrets) {
    const start = text.indexOf(secret, cut - secret.length + 1)
    if (start >= 0 && start < cut) cut = start
  }
  if (text.length - cut > 2 * LONGEST_TOKEN) cut = whole
  return { clean: scrub(text.slice(0, cut), secrets), held: text.slice(cut) }
}
