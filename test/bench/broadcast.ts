import { SECOND } from '../../src/platform/clock.js'
import { Audience } from './audience.js'
import { CHANNELS } from './servers/listen.js'
import type { Contender, Stage } from './stage.js'
import type { Subject } from './subjects.js'

const LONGEST_DELIVERY = 60 * SECOND
const PROBES = 7

/** Sends items through one contender to its subscribers. */
export class Broadcast {
  readonly #stage: Stage
  readonly #contender: Contender
  readonly #subject: Subject
  readonly #audience = new Audience()

  constructor(stage: Stage, contender: Contender, subject: Subject) {
    this.#stage = stage
    this.#contender = contender
    this.#subject = subject
  }

  async subscribe(url: string, subscribers: number): Promise<void> {
    const { tokens } = this.#stage
    const held = Array.from({ length: subscribers }, (_, index) => tokens[index % tokens.length])
    await this.#audience.gather(url, held, this.#contender === 'floor' ? null : this.#subject.query)
  }

  /** The protocol does not say when a subscription has begun, so probes go out until one reaches all. */
  async untilAllListen(): Promise<void> {
    for (let probe = 0; probe < PROBES; probe++) {
      if (await this.#try(2 ** probe * SECOND)) return
    }
    throw new Error(`Some of the ${this.#contender}'s subscriptions never began.`)
  }

  /** Returns how long each subscriber waited for the item, in milliseconds. */
  async send(): Promise<number[]> {
    const latencies = await this.#try(LONGEST_DELIVERY)
    if (!latencies) throw new Error(`Some of the ${this.#contender}'s subscribers missed an item.`)
    return latencies
  }

  close(): void {
    this.#audience.disperse()
  }

  #try(patience: number): Promise<number[] | null> {
    const contender = this.#contender
    const { item, publish } = this.#subject.next(this.#stage)
    const data = { [this.#subject.field]: item }
    if (contender === 'guild') return this.#audience.receive(data, publish, patience)

    const values = [CHANNELS[contender], JSON.stringify(contender === 'floor' ? data : item)]
    const { pool } = this.#stage.rivalsDatabase
    const notify = (): Promise<unknown> => pool.query('SELECT pg_notify($1, $2)', values)
    return this.#audience.receive(data, notify, patience)
  }
}
