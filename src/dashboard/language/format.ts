import { locale, translated } from './language.js'

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

const RELATIVE_FOR_MS = 30 * 86_400_000

const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'short' })
const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' })
const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 8 })
const list = new Intl.ListFormat(locale)

/** Intl's 现在 is the present instant, and reads oddly of something that has happened. */
const JUST_NOW = translated({ en: 'just now', zh: '刚刚' })

/** How far `now` may lag, so that what has just happened seems to lie ahead. */
export const TICK_MS = 30_000

export function formatMoment(time: string): string {
  return moment.format(new Date(time))
}

export function formatSince(time: string, now: number): string {
  const ahead = new Date(time).getTime() - now
  if (Math.abs(ahead) > RELATIVE_FOR_MS) return day.format(new Date(time))
  const [unit, length] = UNITS.find(([, each]) => Math.abs(ahead) >= each) ?? []
  if (unit) return relative.format(Math.round(ahead / length), unit)
  return ahead > TICK_MS ? relative.format(1, 'minute') : JUST_NOW
}

export function formatNumber(value: number): string {
  return number.format(value)
}

/** An amount stays a string, since a number would lose its last digits. */
export function formatReward({ amount, currency }: { amount: string; currency: string }): string {
  return `${number.format(amount as Intl.StringNumericLiteral)} ${currency}`
}

export function formatList(items: string[]): string {
  return list.format(items)
}
