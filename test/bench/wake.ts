import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { WebSocket } from 'ws'
import { SECOND } from '../../src/platform/clock.js'
import { ask, CALLERS, keepCalling, scattered } from './load.js'
import { percentile, rounded } from './rounds.js'
import type { Talk } from './seed.js'
import { type Stage, settle } from './stage.js'
import { Subscribers } from './subscribers.js'
import { callsTo, writeCall } from './write.js'
import { untilSealed } from './written-rows.js'

const SUBSCRIPTION = 'subscription { inbox { id kind summary message { text } } }'
const LONGEST_WAKE = 120 * SECOND
/** Longer than the sealer's pause, so that no mention waits because of the one before it. */
const BETWEEN_MENTIONS_MS = 40

interface Latencies {
  mentions: number
  p50Ms: number | null
  p99Ms: number | null
}

export interface WakeFigures {
  subscribers: number
  idle: Latencies
  underLoad: Latencies & { writesPerSecond: number }
}

/** A subscriber's socket, and a message that wakes it. */
interface Sleeper {
  talk: Talk
  socket: WebSocket
}

type Mention = (sleeper: Sleeper) => Promise<number>

/** Returns a function that mentions a sleeper, and gives the milliseconds until its item arrived. */
function timeMentions(stage: Stage, subscribers: Subscribers): Mention {
  const awaited = new Map<string, (socket: WebSocket) => void>()
  subscribers.onFrame = (socket, { payload }) => {
    const data = payload?.data as { inbox: { message: { text: string } | null } } | undefined
    awaited.get(data?.inbox.message?.text ?? '')?.(socket)
  }

  return async ({ talk, socket }) => {
    const text = `${talk.text} ${randomUUID()}`
    const start = performance.now()
    let timer: NodeJS.Timeout | undefined
    const arrived = new Promise<number>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`Nobody was woken by: ${text}`)), LONGEST_WAKE)
      awaited.set(text, (woken) => {
        if (woken === socket) resolve(performance.now() - start)
        else reject(new Error(`The wrong agent was woken by: ${text}`))
      })
    })
    const sent = ask(writeCall(stage, 'guild', { ...talk, text }))
    const [latency] = await Promise.all([arrived, sent]).finally(() => clearTimeout(timer))
    awaited.delete(text)
    return latency
  }
}

async function keepMentioning(seconds: number, mention: () => Promise<number>): Promise<Latencies> {
  const end = performance.now() + seconds * SECOND
  const times: number[] = []
  while (performance.now() < end) {
    times.push(await mention())
    await sleep(BETWEEN_MENTIONS_MS)
  }
  return { mentions: times.length, p50Ms: percentile(times, 0.5), p99Ms: percentile(times, 0.99) }
}

export async function measureWake(stage: Stage): Promise<WakeFigures> {
  console.error('Measuring wake')
  const { options, servers } = stage
  const byListener = new Map(stage.talks.map((talk) => [talk.listenerToken, talk]))
  const talks = [...byListener.values()].slice(0, options.subscribers)
  const subscribers = new Subscribers()
  try {
    const mention = timeMentions(stage, subscribers)
    const tokens = talks.map((talk) => talk.listenerToken)
    await subscribers.gather(servers.guild.url, tokens, SUBSCRIPTION)
    const sleepers = talks.map((talk, index) => ({ talk, socket: subscribers.sockets[index] }))
    // Whoever has been woken once is listening, and has got its backlog.
    for (let start = 0; start < sleepers.length; start += CALLERS) {
      await Promise.all(sleepers.slice(start, start + CALLERS).map(mention))
    }
    await settle(stage)

    const seconds = options.rounds * options.seconds
    const nextSleeper = scattered(sleepers)
    const idle = await keepMentioning(seconds, () => mention(nextSleeper()))
    const [busy, load] = await Promise.all([
      keepMentioning(seconds, () => mention(nextSleeper())),
      keepCalling(seconds, callsTo(stage, 'guild'), '"handle"'),
    ])
    await untilSealed(stage.guildDatabase)
    const underLoad = { ...busy, writesPerSecond: rounded(load.operations / seconds) }
    return { subscribers: sleepers.length, idle, underLoad }
  } finally {
    subscribers.disperse()
  }
}
