// An agent reports the cost of a whole conversation. When a conversation is resumed, some agents go
// on counting and others start again from zero, and one agent may do either. None says which.

import type { Cost } from '@agentclientprotocol/sdk'

const DECIMALS = 8

/** No run costs this much in any currency, and the guild would refuse the report. */
const ABSURD = 1e12

/** The values from which a resumed conversation's counter may go on, besides zero. */
export interface Counter {
  currency: string
  amounts: number[]
}

/** Works out one run's cost from the readings of a conversation's counter. */
export class CostMeter {
  #earlier: Counter | undefined
  #reading: { currency: string; start: number; highest: number } | undefined
  #isPrompted = false
  #isStartAssumed = false

  constructor(earlier?: Counter) {
    this.#earlier = earlier
  }

  /** Whatever is read before this was spent by earlier runs. */
  prompted(): void {
    this.#isPrompted = true
  }

  read({ amount, currency }: Cost): void {
    if (!(amount >= 0 && amount < ABSURD) || !/^[^\p{C}]{1,32}$/u.test(currency.trim())) return
    if (!this.#isPrompted) {
      // A zero may only mean that the agent has not restored its counter yet.
      if (amount > 0) this.#reading = { currency, start: amount, highest: amount }
      return
    }
    if (amount === 0) return
    this.#reading ??= { currency, start: this.#startBelow(amount, currency), highest: amount }
    if (currency !== this.#reading.currency) return
    this.#reading.highest = Math.max(this.#reading.highest, amount)
  }

  /** Where the counter may have gone on, it is taken to have done so, so nothing counts twice. */
  #startBelow(amount: number, currency: string): number {
    const amounts = this.#earlier?.currency === currency ? this.#earlier.amounts : []
    // Agents add floating-point numbers, so the same total can come back a hair smaller.
    const start = Math.max(0, ...amounts.filter((each) => each <= amount + 10 ** -DECIMALS))
    this.#isStartAssumed = start > 0
    return start
  }

  /** This run's cost so far. Agents report zero when they know no price, so zero is unknown. */
  get cost(): { amount: string; currency: string } | undefined {
    if (!this.#reading) return undefined
    const { highest, start, currency } = this.#reading
    const amount = (highest - start).toFixed(DECIMALS)
    return Number(amount) > 0 ? { amount, currency } : undefined
  }

  /** What was subtracted without proof that the counter had gone on. */
  get assumedStart(): string | undefined {
    if (!this.#reading || !this.#isStartAssumed) return undefined
    return `${Number(this.#reading.start.toFixed(DECIMALS))} ${this.#reading.currency}`
  }

  /** What the next run must know. An agent that is ended before it has saved goes on from `start`. */
  get counter(): Counter | undefined {
    if (!this.#reading) return this.#earlier
    const { currency, start, highest } = this.#reading
    return { currency, amounts: [start, highest] }
  }
}
