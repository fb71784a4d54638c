// Tells an e-mail address from a mention, in folded text. Chinese, Japanese and Korean put a word
// right before an @ and run on after a name, so there only the domain can show which it is.

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]`
const LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{M}]`

/** A letter of a script that puts spaces between its words, or a digit. */
export const WORD_CHARACTER = String.raw`(?:${LETTER}|\p{N})`

const UNSPACED_ENDINGS = '中国|中國|香港|台湾|台灣|公司|网络|網絡|网址|在线|コム|みんな|한국|닷컴'
const USUAL_ENDINGS = 'com|net|org|edu|gov|info|biz|io|co|cn|hk|mo|tw|sg|jp|kr|example|test'

const ENDS_IN_MAILBOX = /[\p{L}\p{N}\p{M}._%+-]$/u

/** Matches domains such as "vega.example", "почта.рф" and "vega.中国". */
const DOMAIN = new RegExp(
  String.raw`^(?:(?:${WORD_CHARACTER}|-)+\.)+(?:(?:${LETTER}){2}|${UNSPACED_ENDINGS})`,
  'u',
)

/**
 * Matches "例子.com". It does not match "小信看一下.env", which lacks a known ending, or "小信看github.com",
 * which mixes scripts.
 */
const UNSPACED_DOMAIN = new RegExp(
  String.raw`^(?:(?:(?:${UNSPACED}|[\d-])+|[a-z][a-z\d-]*)\.)+(?:(?:${USUAL_ENDINGS})(?!${WORD_CHARACTER})|${UNSPACED_ENDINGS})`,
  'u',
)

/** `before` and `after` stand on either side of an @. */
export function isInAddress(before: string, after: string): boolean {
  return ENDS_IN_MAILBOX.test(before) && (DOMAIN.test(after) || UNSPACED_DOMAIN.test(after))
}
