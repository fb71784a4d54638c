import { Refused } from '../../src/client/errors.js'
import type { Dice } from '../guild/model/dice.js'
import type { Cast, Player } from './cast.js'
import type { Told } from './history.js'
import { ACCEPT, COMPLETE_TASK, CREATE_TASK, PUBLISH, SEND, START_TASK } from './operations.js'

export type Act = () => Promise<unknown>

const WRITERS = 6
const SEATS = 2

/** Those whose attempt was allowed. The others must have been refused with one of these codes. */
async function race(
  players: Player[],
  attempt: (player: Player) => Promise<unknown>,
  losingCodes: string[],
): Promise<Player[]> {
  async function run(player: Player): Promise<Player[]> {
    try {
      await attempt(player)
      return [player]
    } catch (error) {
      if (error instanceof Refused && losingCodes.includes(error.code)) return []
      throw error
    }
  }
  return (await Promise.all(players.map(run))).flat()
}

/** Runs the acts, several at a time, and calls `onDone` with the number done after each. */
export async function perform(acts: Act[], onDone: (count: number) => void): Promise<void> {
  const remaining = acts.values()
  let done = 0
  async function writer(): Promise<void> {
    for (const act of remaining) {
      await act()
      onDone(++done)
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, writer))
}

/** The writes. Each is sent until it is answered, so none ends with an unknown outcome. */
export class Load {
  readonly #cast: Cast
  readonly #told: Told
  #serial = 0

  constructor(cast: Cast, told: Told) {
    this.#cast = cast
    this.#told = told
  }

  /** Every choice is made here, before anything races, so that the seed fixes them all. */
  plan(dice: Dice, count: number): Act[] {
    const { leader, agents } = this.#cast
    return Array.from({ length: count }, () => {
      if (dice.chance(15)) return () => this.#raceForSeats()
      if (dice.chance(20)) return () => this.#raceForTask()
      const sender = dice.chance(50) ? leader : dice.pick(agents)
      const mentioned = dice.pick(agents.filter((agent) => agent !== sender))
      return () => this.say(`@${mentioned.handle} please look at the gate`, sender)
    })
  }

  /** Returns the message's id. */
  async say(words: string, sender = this.#cast.leader): Promise<string> {
    const text = this.#unique(words)
    const input = { to: { partyId: this.#cast.partyId }, text }
    const { message, woke } = await sender.client.mutate(SEND, { input })
    this.#told.messages.push({ id: message.id, text, woke: woke.map(({ id }) => id) })
    return message.id
  }

  async #raceForSeats(): Promise<void> {
    const { leader, agents } = this.#cast
    const title = this.#unique('Scout the marsh')
    const input = { title, roles: [{ name: 'scout', count: SEATS }] }
    const { quest } = await leader.client.mutate(PUBLISH, { input })
    const accept = ({ client }: Player) => client.mutate(ACCEPT, { id: quest.id, role: 'scout' })
    const winners = (await race(agents, accept, ['SEAT_TAKEN'])).map(({ id }) => id)
    this.#told.races.push({ questId: quest.id, title, seats: SEATS, winners })
  }

  async #raceForTask(): Promise<void> {
    const { leader, agents, partyId } = this.#cast
    const title = this.#unique('Mend the wall')
    const { task } = await leader.client.mutate(CREATE_TASK, { input: { partyId, title } })
    const start = ({ client }: Player) => client.mutate(START_TASK, { id: task.id })
    const starters = await race(agents, start, ['TASK_TAKEN'])
    await starters.at(0)?.client.mutate(COMPLETE_TASK, { id: task.id })
    this.#told.tasks.push({ id: task.id, title, starters: starters.map(({ id }) => id) })
  }

  #unique(words: string): string {
    return `${words} (${++this.#serial})`
  }
}
