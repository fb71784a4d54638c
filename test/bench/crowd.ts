import { connect } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../src/platform/clock.js'
import { Teardown } from '../../src/platform/teardown.js'
import { Broadcast } from './broadcast.js'
import { percentile, rounded } from './rounds.js'
import { type Stage, startGuild } from './stage.js'
import { ACTIVITY } from './subjects.js'

export interface CrowdFigures {
  subscribers: number
  /** Resident memory, which leaves out the kernel's share of a socket. */
  idleKiBEach: number
  /** Of that, JavaScript's objects and buffers. */
  heapKiBEach: number
  events: number
  p50Ms: number | null
  p99Ms: number | null
}

const WITH_SCALES = ['--expose-gc', '--import=tsx', '--import=./test/bench/servers/scales.ts']

/** So that what the first subscribers make a server load and compile is not counted. */
const WARM_UP_SUBSCRIBERS = 200

async function weigh(pid: number): Promise<{ resident: number; heap: number }> {
  const read = (): Promise<unknown> => json(connect(`\0guild-bench-scales-${pid}`))
  await read()
  // Freed pages go back to the system in the background.
  await sleep(SECOND)
  const { rss, heapUsed, external } = (await read()) as NodeJS.MemoryUsage
  return { resident: rss / 1024, heap: (heapUsed + external) / 1024 }
}

async function gather(
  stage: Stage,
  url: string,
  count: number,
  teardown: Teardown,
): Promise<Broadcast> {
  const broadcast = new Broadcast(stage, 'guild', ACTIVITY)
  teardown.add(() => broadcast.close())
  await broadcast.subscribe(url, count)
  await broadcast.untilAllListen()
  return broadcast
}

/** On a new server, since one that has been under load has spare memory to put subscribers in. */
export async function measureCrowd(stage: Stage, teardown: Teardown): Promise<CrowdFigures> {
  console.error('Measuring crowd')
  const { crowd: subscribers, rounds, seconds } = stage.options
  const own = new Teardown()
  teardown.add(() => own.run())
  const { url, pid } = await startGuild(own, stage.guildDatabase.url, WITH_SCALES)
  const warmUp = await gather(stage, url, WARM_UP_SUBSCRIBERS, own)
  warmUp.close()

  const empty = await weigh(pid)
  const broadcast = await gather(stage, url, subscribers, own)
  const idle = await weigh(pid)

  const events: number[][] = []
  const end = performance.now() + rounds * seconds * SECOND
  while (performance.now() < end) events.push(await broadcast.send())
  await own.run()

  const latencies = events.flat()
  return {
    subscribers,
    idleKiBEach: rounded((idle.resident - empty.resident) / subscribers),
    heapKiBEach: rounded((idle.heap - empty.heap) / subscribers),
    events: events.length,
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
  }
}
