import { z } from 'zod'
import type { CallOptions, GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { queryToFit } from './fitting.js'
import { queries } from './generated/operations.js'
import type { InboxItemFields, InboxQueryVariables } from './generated/types.js'
import { type Peer, readAnswer } from './peer.js'
import { peerItem } from './peer-item.js'
import { pause } from './retries.js'

// Reads inboxes that may be at a peer, whose answers cannot be trusted and who may be down.

interface InboxPage {
  nodes: InboxItemFields[]
  pageInfo: { hasNextPage: boolean; endCursor?: string | null }
}

export async function inboxPage(
  guild: GuildClient,
  variables: InboxQueryVariables & { first: number },
  options: CallOptions,
): Promise<InboxPage> {
  const page = await queryToFit(guild, queries.inbox, variables, options)
  if (!guild.peer) return page
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() })
  const nodes = z.array(z.unknown()).max(variables.first).pipe(z.array(peerItem))
  return readAnswer(z.object({ nodes, pageInfo }), page, guild.peer)
}

/** This is more peers than a guild can have, so one page lists them all. */
const ALL_PEERS = 50

/** A client that is itself a visit reads only the inbox there. */
export async function visitedPeers(guild: GuildClient, options: CallOptions): Promise<Peer[]> {
  if (guild.peer) return []
  return (await guild.query(queries.peers, { visited: true, first: ALL_PEERS }, options)).nodes
}

const LONGEST_COMPLAINT = 500

export function asPeerError(error: unknown): ClientError {
  if (error instanceof ClientError) {
    const message = error.message.slice(0, LONGEST_COMPLAINT).toWellFormed()
    return new ClientError(error.code, message, error.retryAfterSeconds)
  }
  const isLate = error instanceof Error && error.name === 'TimeoutError'
  return isLate
    ? new ClientError('UNREACHABLE', 'It did not answer in time.')
    : new ClientError('NOT_A_GUILD', 'It did not answer as a guild does.')
}

/** The pause between two requests to a peer, which might answer every long poll at once. */
export const PEER_PAUSE_MS = 500

const LOOK_FOR_PEERS_MS = 10_000
const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 60_000

export interface PeerWork {
  signal: AbortSignal
  /** One round of the work at a peer. It is called again and again. */
  round: (visit: GuildClient, signal: AbortSignal) => Promise<void>
  onPeerError?: (error: ClientError, peer: Peer) => void
}

async function workAt(
  home: GuildClient,
  peer: Peer,
  { signal, round, onPeerError }: PeerWork,
): Promise<void> {
  let visit: GuildClient | undefined
  let failures = 0
  while (!signal.aborted) {
    try {
      visit ??= await home.visit(peer.id)
      await round(visit, signal)
      failures = 0
      await pause(PEER_PAUSE_MS, signal)
    } catch (error) {
      if (signal.aborted) return
      if (failures === 0) onPeerError?.(asPeerError(error), peer)
      await pause(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS), signal)
      failures += 1
    }
  }
}

/**
 * Runs a separate loop at each visited peer until the signal aborts. That includes the peers that
 * are first visited while it runs.
 */
export async function atEachPeer(home: GuildClient, work: PeerWork): Promise<void> {
  const running = new Map<string, AbortController>()
  const endings: Promise<void>[] = []
  while (!work.signal.aborted) {
    // A failure at home is ignored here, because the reader of the home inbox reports it.
    const peers = await visitedPeers(home, { retries: 0, signal: work.signal }).catch(() => null)
    for (const [id, removal] of running) {
      if (!peers || peers.some((peer) => peer.id === id)) continue
      removal.abort()
      running.delete(id)
    }
    for (const peer of peers?.filter(({ id }) => !running.has(id)) ?? []) {
      const removal = new AbortController()
      running.set(peer.id, removal)
      const signal = AbortSignal.any([work.signal, removal.signal])
      endings.push(workAt(home, peer, { ...work, signal }))
    }
    await pause(LOOK_FOR_PEERS_MS, work.signal)
  }
  await Promise.all(endings)
}
