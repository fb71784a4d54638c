import { SECOND } from '../../src/platform/clock.js'
import { Broadcast } from './broadcast.js'
import type { Done } from './load.js'
import { type Comparison, compare, type Runners } from './rounds.js'
import { CONTENDERS, type Contender, type Stage } from './stage.js'
import { ACTIVITY, HALL_MESSAGE, type Subject } from './subjects.js'

/** One event at a time, so that none shares its cost with another. */
async function keepSending(broadcast: Broadcast, seconds: number): Promise<Done> {
  const end = performance.now() + seconds * SECOND
  const events: number[][] = []
  while (performance.now() < end) events.push(await broadcast.send())
  const latencies = events.flat()
  return { operations: latencies.length, latencies }
}

async function compareBroadcasts(
  stage: Stage,
  subject: Subject,
  contenders: readonly Contender[],
): Promise<Comparison> {
  const broadcasts = new Map(contenders.map((name) => [name, new Broadcast(stage, name, subject)]))
  try {
    const runners: Runners = {}
    for (const [name, broadcast] of broadcasts) {
      await broadcast.subscribe(stage.servers[name].url, stage.options.subscribers)
      await broadcast.untilAllListen()
      runners[name] = (seconds) => keepSending(broadcast, seconds)
    }
    return await compare(stage, 'per CPU second', runners)
  } finally {
    for (const broadcast of broadcasts.values()) broadcast.close()
  }
}

export function measureFanout(stage: Stage): Promise<Comparison> {
  return compareBroadcasts(stage, ACTIVITY, CONTENDERS)
}

export function measureRoomFanout(stage: Stage): Promise<Comparison> {
  return compareBroadcasts(stage, HALL_MESSAGE, ['guild', 'floor'])
}
