import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../src/platform/clock.js'
import type { Teardown } from '../../src/platform/teardown.js'
import { Broadcast } from './broadcast.js'
import { percentile, rounded } from './rounds.js'
import { type Stage, startGuild } from './stage.js'

export interface CrowdFigures {
  subscribers: number
  idleKiBEach: number
  p50Ms: number | null
  p99Ms: number | null
}

async function residentKiB(pid: number): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8')
  return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1])
}

/** On a new server, since one that has been under load has spare memory to put them in. */
export async function measureCrowd(
  stage: Stage,
  subscribers: number,
  teardown: Teardown,
): Promise<CrowdFigures> {
  const { rounds, seconds } = stage.options
  const { url, pid } = await startGuild(teardown, stage.guildDatabase.url)
  const broadcast = new Broadcast(stage, 'guild')
  try {
    await sleep(seconds * SECOND)
    const empty = await residentKiB(pid)
    await broadcast.subscribe(url, subscribers)
    await sleep(seconds * SECOND)
    const idle = await residentKiB(pid)

    await broadcast.untilAllListen()
    const events: number[][] = []
    for (let round = 0; round < rounds; round++) events.push(await broadcast.send())
    return {
      subscribers,
      idleKiBEach: rounded((idle - empty) / subscribers),
      p50Ms: percentile(events.flat(), 0.5),
      p99Ms: percentile(events.flat(), 0.99),
    }
  } finally {
    broadcast.close()
  }
}
