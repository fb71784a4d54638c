import { LRUCache } from 'lru-cache'
import { SECOND } from '../../../../platform/clock.js'
import type { Peer } from '../../../../platform/database/models.js'
import type { Guild } from '../../../kernel/guild.js'
import { perGuild } from '../../../kernel/streams/per-guild.js'
import { MOST_PEERS } from '../peers/add.js'
import type { PeerAnswer, PeerFailure } from '../peers/call.js'

export const CALLS_PER_PEER = 16
/** Each caller gets only some of the calls, so that one cannot keep a peer from everyone else. */
export const CALLS_PER_CALLER = 4
const FAILURES_BEFORE_REST = 3
export const REST = 30 * SECOND

export type Silence = PeerFailure | 'SKIPPED' | 'BUSY'
export type SearchOutcome<Value> = { value: Value } | { failure: Silence }

/** One server's searches of one peer. */
interface PeerCalls {
  /** The callers whose calls are open, once for each call. */
  callers: string[]
  failuresInARow: number
  restsUntil: number
}

const callsOf = perGuild(() => new LRUCache<string, PeerCalls>({ max: 2 * MOST_PEERS }))

function callsTo(guild: Guild, peer: Peer): PeerCalls {
  // A peer that is added again starts afresh.
  const key = `${peer.id} ${peer.addedAt.getTime()}`
  const byPeer = callsOf(guild)
  const calls = byPeer.get(key) ?? { callers: [], failuresInARow: 0, restsUntil: 0 }
  byPeer.set(key, calls)
  return calls
}

function isBusy({ callers }: PeerCalls, caller: string): boolean {
  const own = callers.filter((each) => each === caller)
  return callers.length >= CALLS_PER_PEER || own.length >= CALLS_PER_CALLER
}

/** Makes the call unless the peer keeps failing or has too many open. It never queues. */
export async function callUnlessBusyOrFailing<Value>(
  guild: Guild,
  peer: Peer,
  caller: string,
  call: () => Promise<PeerAnswer<Value>>,
): Promise<SearchOutcome<Value>> {
  const calls = callsTo(guild, peer)
  if (guild.clock().getTime() < calls.restsUntil) return { failure: 'SKIPPED' }
  if (isBusy(calls, caller)) return { failure: 'BUSY' }

  calls.callers.push(caller)
  const answer = await call().finally(() => calls.callers.splice(calls.callers.indexOf(caller), 1))
  // A refusal does not count as a failure. It comes at once, and it stops the moment that the
  // peer's moderator adds this guild.
  const failure = 'failure' in answer && answer.failure !== 'REFUSED' ? answer.failure : null
  calls.failuresInARow = failure ? calls.failuresInARow + 1 : 0
  if (calls.failuresInARow >= FAILURES_BEFORE_REST) {
    calls.restsUntil = guild.clock().getTime() + REST
    guild.logger.warn({ peer: peer.host, failure }, 'searches skip a peer that keeps failing')
  }
  return answer
}
