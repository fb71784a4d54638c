import type { RewardInput } from '../../../generated/graphql.js'
import { translated } from '../../../language/language.js'
import { type Entries, narrowed } from '../../../ui/entries.js'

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

export function rewardIn(entries: Entries, prefix = ''): RewardInput | undefined {
  return entries.reward(`${prefix}amount`, words)
}

/** Reads a handle that was typed with or without its @. */
export function handleIn(entries: Entries): string {
  return `@${narrowed(entries.text('handle')).replace(/^@/, '')}`
}
