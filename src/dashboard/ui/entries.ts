import type { RewardInput } from '../generated/graphql.js'
import { translated } from '../language/language.js'
import { inputProblem } from '../language/problems.js'

const words = translated({
  en: {
    notWhole: (label: string) => `${label} must be a whole number.`,
    twoReadings: (amount: string, whole: string) =>
      `The point in ${amount} could mean thousands or decimals. Write ${whole} for thousands, or ${amount}0 for decimals.`,
  },
  zh: {
    notWhole: (label) => `${label}必须是整数。`,
    twoReadings: (amount, whole) =>
      `${amount} 中的点可能是千位分隔符，也可能是小数点。前者请写 ${whole}，后者请写 ${amount}0。`,
  },
})

/** Commas are accepted only between thousands, since "12,50" may mean twelve and a half. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/

/** Matches an ambiguous amount. In much of the world "5.000" is five thousand. */
const TWO_READINGS = /^[1-9]\d{0,2}\.\d{3}$/

/** Narrows full-width characters. NFKC would go further, and turn 10² into 102. */
export function narrowed(typed: string): string {
  return typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim()
}

/** What was typed into a form, by the fields' names. A blank field gives undefined. */
export class Entries {
  readonly #form: HTMLFormElement
  readonly #data: FormData

  constructor(form: HTMLFormElement) {
    this.#form = form
    this.#data = new FormData(form)
  }

  /** Reads a required field. It is not checked here, because the API refuses one that is blank. */
  text(name: string): string {
    return this.all(name)[0] ?? ''
  }

  optional(name: string): string | undefined {
    return this.text(name).trim() ? this.text(name) : undefined
  }

  /** The ticked boxes of this name. */
  all<Value extends string = string>(name: string): Value[] {
    return this.#data.getAll(name).filter((value): value is Value => typeof value === 'string')
  }

  /** Reads a select or radio buttons, whose values the page itself wrote. */
  choice<Value extends string>(name: string): Value | undefined {
    return this.all<Value>(name)[0] || undefined
  }

  isTicked(name: string): boolean {
    return this.#data.has(name)
  }

  /** Reads words that are separated by commas, Chinese ones included. */
  list(name: string): string[] {
    const parts = this.text(name).split(/[,，、;；\n]/)
    return parts.map((part) => part.trim()).filter(Boolean)
  }

  whole(name: string): number | undefined {
    const typed = narrowed(this.text(name))
    if (!typed) return undefined
    if (/^(\d{1,9}|\d{1,3}(,\d{3}){1,2})$/.test(typed)) return Number(typed.replaceAll(',', ''))
    const field = this.#form.elements.namedItem(name)
    const label = field instanceof HTMLInputElement ? field.labels?.[0]?.textContent : undefined
    throw inputProblem(words.notWhole(label ?? name))
  }

  /** Reads an amount together with the form's `currency`. */
  reward(
    name: string,
    problems: { notAnAmount: string; noCurrency: string },
  ): RewardInput | undefined {
    const amount = narrowed(this.text(name)).replace('。', '.')
    if (!amount) return undefined
    if (!AMOUNT.test(amount)) throw inputProblem(problems.notAnAmount)
    const field = this.#form.elements.namedItem(name)
    const isAsStored = field instanceof HTMLInputElement && field.defaultValue === amount
    if (TWO_READINGS.test(amount) && !isAsStored) {
      throw inputProblem(words.twoReadings(amount, amount.replace('.', '')))
    }
    const currency = this.optional('currency')?.trim()
    if (!currency) throw inputProblem(problems.noCurrency)
    return { amount: amount.replaceAll(',', ''), currency }
  }

  /** Reads a `datetime-local` field, which is in the browser's time zone. */
  moment(name: string): string | undefined {
    const typed = this.optional(name)
    return typed && new Date(typed).toISOString()
  }
}

/** A time as the value of a `datetime-local` field. */
export function asFieldMoment(time: string | null | undefined): string {
  if (!time) return ''
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}
