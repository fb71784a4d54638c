import { locale, translated } from './language.js'

const MINUTE_MS = 60_000
const HOUR_MS = 60 * MINUTE_MS
const DAY_MS = 24 * HOUR_MS

const RELATIVE_FOR_MS = 30 * DAY_MS

const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'short' })
const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' })
const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 8 })
const list = new Intl.ListFormat(locale)

/**
 * This replaces Intl's word for zero seconds, whose Chinese (现在) reads oddly of something that has
 * happened.
 */
const JUST_NOW = translated({ en: 'just now', zh: '刚刚' })

const withAside = translated<(text: string, aside: string) => string>({
  en: (text, aside) => `${text} (${aside})`,
  zh: (text, aside) => `${text}（${aside}）`,
})

/** How often the displayed clock ticks. By this much, what has just happened may seem to lie ahead. */
export const TICK_MS = 30_000

export function formatMoment(time: string): string {
  return moment.format(new Date(time))
}

/** Counts dates in the browser's time zone, so that "tomorrow" is the next date at any hour. */
function calendarDaysBetween(from: Date, to: Date): number {
  const dateOf = (at: Date): number => Date.UTC(at.getFullYear(), at.getMonth(), at.getDate())
  return (dateOf(to) - dateOf(from)) / DAY_MS
}

/** Only whole hours and minutes count, so that nobody is promised more time than they have. */
function formatDistance(time: Date, now: number): string | undefined {
  const ahead = time.getTime() - now
  const distance = Math.abs(ahead)
  if (distance > RELATIVE_FOR_MS) return undefined
  if (distance >= DAY_MS) return relative.format(calendarDaysBetween(new Date(now), time), 'day')
  if (distance >= HOUR_MS) return relative.format(Math.trunc(ahead / HOUR_MS), 'hour')
  if (distance >= MINUTE_MS) return relative.format(Math.trunc(ahead / MINUTE_MS), 'minute')
  return ahead > TICK_MS ? relative.format(1, 'minute') : JUST_NOW
}

export function formatSince(time: string, now: number): string {
  return formatDistance(new Date(time), now) ?? day.format(new Date(time))
}

/** The exact time and, if it is near, how far off it is. */
export function formatDeadline(time: string, now: number): string {
  const ahead = Date.parse(time) - now
  const isImminent = ahead > 0 && ahead < MINUTE_MS
  const distance = isImminent ? relative.format(1, 'minute') : formatDistance(new Date(time), now)
  return distance ? withAside(formatMoment(time), distance) : formatMoment(time)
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
