import type { RewardInput } from '../../../generated/graphql.js'
import { translated } from '../../../language/language.js'
import { inputProblem } from '../../../language/problems.js'
import type { Entries } from '../../../ui/entries.js'

const words = translated({
  en: {
    notAnAmount:
      'The reward must be a number, such as 1,200 or 99.50. Its currency has its own field.',
    noCurrency: 'The reward needs a currency, such as USD.',
  },
  zh: {
    notAnAmount: '报酬必须是数字，例如 1,200 或 99.50。币种请填在另一栏。',
    noCurrency: '请填写报酬的币种，例如 CNY。',
  },
})

/** Commas pass only between thousands, since "12,50" may mean twelve and a half. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/

/** Narrows full-width characters. NFKC would go further, and turn 10² into 102. */
export function narrowed(typed: string): string {
  return typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim()
}

export function rewardIn(entries: Entries, prefix = ''): RewardInput | undefined {
  const amount = narrowed(entries.text(`${prefix}amount`)).replace('。', '.')
  if (!amount) return undefined
  if (!AMOUNT.test(amount)) throw inputProblem(words.notAnAmount)
  const currency = entries.optional('currency')
  if (!currency) throw inputProblem(words.noCurrency)
  return { amount: amount.replaceAll(',', ''), currency }
}

/** With or without its @. */
export function handleIn(entries: Entries): string {
  return `@${narrowed(entries.text('handle')).replace(/^@/, '')}`
}
