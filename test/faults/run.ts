import fc from 'fast-check'
import { onTestFailed, onTestFinished } from 'vitest'
import { Dice } from '../guild/model/dice.js'
import { queryOnce } from '../support/database.js'
import { gatherCast } from './cast.js'
import { awaitRecovery, catchUp, FAULTS, type Scene } from './faults.js'
import { type History, nothingTold } from './history.js'
import { Load, perform } from './load.js'
import { startPostgres } from './postgres.js'
import { startReaders } from './readers.js'
import { SERVERS, Servers } from './servers.js'
import { mountSmallDisk } from './small-disk.js'
import { readStored } from './stored.js'
import { waitFor } from './wait.js'

/** A fault strikes after at most this many acts, so that at least twenty more run into it. */
const LATEST_STRIKE = 6
const ACTS_PER_FAULT = LATEST_STRIKE + 20

function diceFor(seed: number): Dice {
  const [stream] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })
  return new Dice(stream)
}

function shuffled<T>(dice: Dice, items: T[]): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(dice.below(left.length), 1))
}

/** The fault strikes when a number of acts are done, while the next are under way. */
async function sufferUnderLoad(scene: Scene, dice: Dice, name: string): Promise<void> {
  const acts = scene.load.plan(dice, ACTS_PER_FAULT)
  const strikesAfter = 1 + dice.below(LATEST_STRIKE)
  const victim = dice.below(SERVERS)

  let strike = () => {}
  const struck = new Promise<void>((resolve) => {
    strike = resolve
  })
  await Promise.all([
    perform(acts, (done) => done === strikesAfter && strike()),
    struck.then(() => FAULTS[name](scene, victim)),
  ])
  const [crash] = scene.servers.crashes
  if (crash !== undefined) throw new Error(`A server ended by itself: ${crash}`)
  await awaitRecovery(scene)
}

async function settle({ postgres, cast, load, readers }: Scene): Promise<void> {
  await catchUp(load, [...readers.subscribers, readers.sluggard])
  await waitFor('the inbox loops to finish', async () => {
    const waiting = await queryOnce(
      postgres.url,
      `SELECT FROM inbox_items
       WHERE recipient_id = ANY ($1) AND delivered_at IS NOT NULL AND acknowledged_at IS NULL`,
      [cast.agents.map(({ id }) => id)],
    )
    return waiting.length === 0
  })
}

/** Each round has every fault once. The seed fixes their order and the acts, but not who wins a race. */
export async function runWithFaults(seed: number, rounds: number): Promise<History> {
  const disk = await mountSmallDisk()
  const postgres = await startPostgres(disk?.path)
  const servers = new Servers(postgres.url)
  await servers.fill()

  const ending = new AbortController()
  onTestFinished(() => ending.abort())
  const told = nothingTold()
  const cast = await gatherCast(servers, ending.signal)
  const readers = await startReaders(servers, cast, told, ending.signal)
  const scene = { postgres, disk, servers, cast, readers, told, load: new Load(cast, told) }

  const suffered: string[] = []
  onTestFailed(() => console.error(`With seed ${seed}, the faults were:\n${suffered.join('\n')}`))

  async function play(): Promise<void> {
    const dice = diceFor(seed)
    await awaitRecovery(scene)
    for (let round = 0; round < rounds; round++) {
      for (const name of shuffled(dice, Object.keys(FAULTS))) {
        suffered.push(name)
        await sufferUnderLoad(scene, dice, name)
      }
    }
    await settle(scene)
    ending.abort()
  }
  await Promise.all([play(), readers.running])
  return { told, stored: await readStored(postgres.url, cast) }
}
