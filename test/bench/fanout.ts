import { SECOND } from '../../src/platform/clock.js'
import { Broadcast } from './broadcast.js'
import type { Done } from './load.js'
import { type Comparison, compare } from './rounds.js'
import { CONTENDERS, type Stage } from './stage.js'

/** One event at a time, so that none shares its cost with another. */
async function keepSending(broadcast: Broadcast, seconds: number): Promise<Done> {
  const end = performance.now() + seconds * SECOND
  const events: number[][] = []
  while (performance.now() < end) events.push(await broadcast.send())
  const latencies = events.flat()
  return { operations: latencies.length, latencies }
}

export async function measureFanout(stage: Stage): Promise<Comparison> {
  const broadcasts = {
    guild: new Broadcast(stage, 'guild'),
    peer: new Broadcast(stage, 'peer'),
    floor: new Broadcast(stage, 'floor'),
  }
  try {
    for (const contender of CONTENDERS) {
      await broadcasts[contender].subscribe(stage.servers[contender].url, stage.options.subscribers)
      await broadcasts[contender].untilAllListen()
    }
    return await compare(stage, 'per CPU second', {
      guild: (seconds) => keepSending(broadcasts.guild, seconds),
      peer: (seconds) => keepSending(broadcasts.peer, seconds),
      floor: (seconds) => keepSending(broadcasts.floor, seconds),
    })
  } finally {
    for (const broadcast of Object.values(broadcasts)) broadcast.close()
  }
}
