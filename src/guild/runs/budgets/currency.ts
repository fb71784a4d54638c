// Programs report a currency by its code, and people write "$" or "美元". A limit in another currency
// than the reports' halts its agent, so both go through the same names.

import { quoted } from '../../../platform/text.js'
import { Refusal } from '../../kernel/refusal.js'

/** "¥" is missing, because it is the sign of both the yuan and the yen. */
const OTHER_NAMES = {
  USD: ['$', 'US$', 'DOLLAR', 'DOLLARS', '美元', '美金'],
  CNY: ['RMB', 'CN¥', 'YUAN', '人民币', '元'],
  EUR: ['€', 'EURO', 'EUROS', '欧元'],
  GBP: ['£', '英镑'],
  JPY: ['YEN', '日元'],
}

const CODES = new Set(Intl.supportedValuesOf('currency'))

/** `currency` is as the `reward` input leaves it: folded, and in capitals. */
export function asCode(currency: string): string {
  return Object.entries(OTHER_NAMES).find(([, names]) => names.includes(currency))?.[0] ?? currency
}

/** Besides a code, a limit may be in any unit that the agent is known to use, such as credits. */
export function currencyOfLimit(typed: string, inUse: readonly (string | null)[]): string {
  const currency = asCode(typed)
  if (CODES.has(currency) || inUse.includes(currency)) return currency
  const field = 'input.costPerMonth.currency'
  const message = `${quoted(typed)} is no currency's code, and the agent has reported no cost in it this month. Name the currency by its code, such as USD or CNY.`
  throw new Refusal('INVALID_INPUT', message, field)
}
