import { LRUCache } from 'lru-cache'
import { SECOND } from '../../../../platform/clock.js'
import type { Peer } from '../../../../platform/database/models.js'
import type { Guild } from '../../../kernel/guild.js'
import { perGuild } from '../../../kernel/streams/per-guild.js'
import { MOST_PEERS } from '../peers/add.js'
import type { Answer, PeerFailure } from '../peers/call.js'

export const CALLS_PER_PEER = 16
/** So that one caller cannot keep a peer from everyone else. */
export const CALLS_PER_CALLER = 4
const FAILURES_BEFORE_REST = 3
export const REST = 30 * SECOND

export type Silence = PeerFailure | 'SKIPPED' | 'BUSY'
export type Outcome<Value> = { value: Value } | { failure: Silence }

/** One server's searches of one peer. */
interface Line {
  /** Whose calls are open, once for each call. */
  callers: string[]
  failuresInARow: number
  restsUntil: number
}

const linesOf = perGuild(() => new LRUCache<string, Line>({ max: 2 * MOST_PEERS }))

function lineTo(guild: Guild, peer: Peer): Line {
  // A peer that is added again starts afresh.
  const key = `${peer.id} ${peer.addedAt.getTime()}`
  const lines = linesOf(guild)
  const line = lines.get(key) ?? { callers: [], failuresInARow: 0, restsUntil: 0 }
  lines.set(key, line)
  return line
}

function isBusy({ callers }: Line, caller: string): boolean {
  const own = callers.filter((each) => each === caller)
  return callers.length >= CALLS_PER_PEER || own.length >= CALLS_PER_CALLER
}

/** Makes the call unless the peer keeps failing or has too many open. It never queues. */
export async function callSparingly<Value>(
  guild: Guild,
  peer: Peer,
  caller: string,
  call: () => Promise<Answer<Value>>,
): Promise<Outcome<Value>> {
  const line = lineTo(guild, peer)
  if (guild.clock().getTime() < line.restsUntil) return { failure: 'SKIPPED' }
  if (isBusy(line, caller)) return { failure: 'BUSY' }

  line.callers.push(caller)
  const answer = await call().finally(() => line.callers.splice(line.callers.indexOf(caller), 1))
  // A refusal costs no wait, and ends the moment that the peer's moderator adds this guild.
  const failure = 'failure' in answer && answer.failure !== 'REFUSED' ? answer.failure : null
  line.failuresInARow = failure ? line.failuresInARow + 1 : 0
  if (line.failuresInARow >= FAILURES_BEFORE_REST) {
    line.restsUntil = guild.clock().getTime() + REST
    guild.logger.warn({ peer: peer.host, failure }, 'searches skip a peer that keeps failing')
  }
  return answer
}
