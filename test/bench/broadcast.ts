import { v7 as newId } from 'uuid'
import { SECOND } from '../../src/platform/clock.js'
import { appendEvents } from '../../src/platform/events/append.js'
import { sealPending } from '../../src/platform/events/sealer.js'
import { anEvent } from '../support/events.js'
import { type Activity, Audience } from './audience.js'
import { CHANNELS } from './servers/listen.js'
import type { Contender, Stage } from './stage.js'

const LONGEST_DELIVERY = 60 * SECOND
const PROBES = 7

function newActivity(): Activity {
  return {
    id: newId(),
    kind: 'QUEST_POSTED',
    summary: '@agent-0 published "Survey the northern region and draw its map".',
    occurredAt: new Date().toISOString(),
  }
}

/**
 * The guild's event is appended and sealed from here, as another server on the same database would
 * do it. So no contender pays for a mutation, and each first hears of the event by NOTIFY.
 */
async function publish(stage: Stage, contender: Contender, activity: Activity): Promise<void> {
  if (contender !== 'guild') {
    const values = [CHANNELS[contender], JSON.stringify(activity)]
    await stage.rivalsDatabase.pool.query('SELECT pg_notify($1, $2)', values)
    return
  }
  const event = anEvent(activity.summary, {
    ...activity,
    occurredAt: new Date(activity.occurredAt),
  })
  await appendEvents(stage.guildDatabase.prisma, [event])
  await sealPending(stage.guildDatabase)
}

/** Sends events through one contender to its subscribers. */
export class Broadcast {
  readonly #stage: Stage
  readonly #contender: Contender
  readonly #audience = new Audience()
  readonly #strays = new Set<string>()

  constructor(stage: Stage, contender: Contender) {
    this.#stage = stage
    this.#contender = contender
  }

  async subscribe(url: string, subscribers: number): Promise<void> {
    const { tokens } = this.#stage
    const held = Array.from({ length: subscribers }, (_, index) => tokens[index % tokens.length])
    await this.#audience.gather(url, held, { raw: this.#contender === 'floor' })
  }

  /** The protocol does not say when a subscription has begun, so probes go out until one reaches all. */
  async untilAllListen(): Promise<void> {
    for (let probe = 0; probe < PROBES; probe++) {
      if (await this.#try(2 ** probe * SECOND)) return
    }
    throw new Error(`Some of the ${this.#contender}'s subscriptions never began.`)
  }

  /** Returns how long each subscriber waited for the event, in milliseconds. */
  async send(): Promise<number[]> {
    const latencies = await this.#try(LONGEST_DELIVERY)
    if (!latencies) throw new Error(`Some of the ${this.#contender}'s subscribers missed an event.`)
    return latencies
  }

  close(): void {
    this.#audience.disperse()
  }

  async #try(patience: number): Promise<number[] | null> {
    const activity = newActivity()
    const latencies = await this.#audience.receive(
      activity,
      () => publish(this.#stage, this.#contender, activity),
      { patience, strays: this.#strays },
    )
    if (!latencies) this.#strays.add(activity.id)
    return latencies
  }
}
