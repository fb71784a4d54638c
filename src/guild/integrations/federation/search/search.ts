import { later } from '../../../../platform/clock.js'
import type { Peer } from '../../../../platform/database/models.js'
import type { Context } from '../../../kernel/graphql/context.js'
import { parseArguments } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import { callPeer, type PeerAnswer } from '../peers/call.js'
import { TRUSTED } from '../peers/peers.js'
import { inSeconds, signAsGuild } from '../peers/signed.js'
import { callUnlessBusyOrFailing, type Silence } from './call-limits.js'
import { findListings } from './listings.js'
import {
  type Criteria,
  LISTINGS_QUERY,
  listingsAnswer,
  REQUEST_LIFETIME,
  SEARCH_REQUEST,
  type SearchListing,
  searchCriteria,
} from './protocol.js'

const SEARCHES_PER_OPERATION = 3

export interface Home {
  name: string
  url: string
  peer: Peer | null
}

export type Result = SearchListing & { home: Home }

export interface SilentPeer {
  peer: Peer
  reason: Silence
}

export interface Findings {
  results: Result[]
  silentPeers: SilentPeer[]
}

interface SignedRequest {
  peer: Peer
  request: string
}

async function signRequests({ sql, guild }: Context, search: Criteria): Promise<SignedRequest[]> {
  const now = guild.clock()
  const times = { iat: inSeconds(now), exp: inSeconds(later(now, REQUEST_LIFETIME)) }
  const signed: SignedRequest[] = []
  for (const peer of await sql.peer.findMany({ where: TRUSTED, orderBy: { id: 'asc' } })) {
    const claims = { iss: guild.identity.url, aud: peer.url, ...times, search }
    signed.push({ peer, request: await signAsGuild(sql, SEARCH_REQUEST.typ, claims) })
  }
  return signed
}

async function send({ peer, request }: SignedRequest): Promise<PeerAnswer<SearchListing[]>> {
  const body = { query: LISTINGS_QUERY, variables: { request } }
  const answer = await callPeer(`${peer.url}/graphql`, listingsAnswer, body)
  if ('failure' in answer) return answer
  return answer.value ? { value: answer.value } : { failure: 'REFUSED' }
}

async function ask(context: Context, signed: SignedRequest, criteria: Criteria): Promise<Findings> {
  const { guild, session } = context
  const { peer } = signed
  const caller = session?.rootId ?? session?.credentialId ?? ''
  const outcome = await callUnlessBusyOrFailing(guild, peer, caller, () => send(signed))
  if ('failure' in outcome) return { results: [], silentPeers: [{ peer, reason: outcome.failure }] }

  // The label is this guild's own record of whom it asked, so a peer cannot speak for another.
  const home = { name: peer.name, url: peer.url, peer }
  const asked = criteria.kinds.flatMap((kind) =>
    outcome.value.filter((listing) => listing.kind === kind).slice(0, criteria.limit),
  )
  return { results: asked.map((listing) => ({ ...listing, home })), silentPeers: [] }
}

const searchesMade = new WeakMap<Context, number>()

export function countSearch(context: Context): void {
  const searches = (searchesMade.get(context) ?? 0) + 1
  searchesMade.set(context, searches)
  if (searches <= SEARCHES_PER_OPERATION) return
  const message = `An operation holds at most ${SEARCHES_PER_OPERATION} searches. Send the others separately.`
  throw new Refusal('LIMIT_REACHED', message)
}

/** All that needs the database happens in one turn, which is over before any peer is called. */
export async function search(context: Context, args: object): Promise<Findings> {
  const criteria = parseArguments(searchCriteria, args)
  countSearch(context)
  const isOutsider = !context.viewer || Boolean(context.me?.agent?.peerId)
  const { own, requests } = await context.inTurn('reads', async () => ({
    own: await findListings(context, criteria, isOutsider ? 'shared' : 'all'),
    requests: isOutsider ? [] : await signRequests(context, criteria),
  }))
  const abroad = await Promise.all(requests.map((signed) => ask(context, signed, criteria)))

  const home = { ...context.guild.identity, peer: null }
  const local = own.map((listing) => ({ ...listing, home }))
  return {
    results: [...local, ...abroad.flatMap(({ results }) => results)],
    silentPeers: abroad.flatMap(({ silentPeers }) => silentPeers),
  }
}
