/** Choices drawn from one of fast-check's streams, so that a seed fixes them all. */
export class Dice {
  #numbers

  constructor(stream) {
    this.#numbers = stream
  }

  below(limit) {
    return this.#numbers.next().value % limit
  }

  chance(percent) {
    return this.below(100) < percent
  }

  /** Undefined for an empty list. */
  pick(items) {
    return items[this.below(Math.max(items.length, 1))]
  }

  /** Mostly one of `likely`, which takes the game somewhere, but sometimes any at all. */
  favour(likely, all) {
    return this.pick(likely.length > 0 && this.chance(85) ? likely : all)
  }

  mostOf(items) {
    return items.filter(() => this.chance(85))
  }
}
