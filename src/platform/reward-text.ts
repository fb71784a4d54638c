import { narrowed } from './text.js'

const AMOUNT = String.raw`(?<amount>\d(?:[\d.,' ]*\d)?)`
const WORDS = String.raw`[\p{L}\p{Sc}][\p{L}\p{M}\p{Sc} ]*`
/** Only a sign or a code may come first, so that "up to 500" is not 500 of "up to". */
const SIGN_OR_CODE = String.raw`[a-z]{0,2}\p{Sc}|[a-z]{3}`
const AMOUNT_FIRST = new RegExp(`^${AMOUNT} ?(?<currency>${WORDS})$`, 'u')
const CURRENCY_FIRST = new RegExp(`^(?<currency>${SIGN_OR_CODE}) ?${AMOUNT}$`, 'iu')

/** Read as part of the currency, "5万 金币" and "5k USD" would be published as 5. */
const MULTIPLIER =
  /^(?:[十百千万萬亿億]|(?:[bkmw]|bn|mil|mio|(?:hundred|thousand|lakh|crore|[mb]illion)s?)\b)/i

/** Splits "5000 金币" or "$20". Whether the amount is a valid number is left to the caller. */
export function splitReward(text: string): { amount: string; currency: string } | undefined {
  const typed = narrowed(text).replace(/\s+/g, ' ')
  const parts = AMOUNT_FIRST.exec(typed) ?? CURRENCY_FIRST.exec(typed)
  const { amount, currency } = parts?.groups ?? {}
  return amount && currency && !MULTIPLIER.test(currency) ? { amount, currency } : undefined
}
