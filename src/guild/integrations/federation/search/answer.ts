import { z } from 'zod'
import type { Context } from '../../../kernel/graphql/context.js'
import { LIMITS, parseArguments, prose } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import { verifyFromPeer } from '../peers/signed.js'
import { findListings } from './listings.js'
import { SEARCH_REQUEST, type SearchListing, sharedListing } from './protocol.js'
import { countSearch } from './search.js'

/** The limit is long enough for a request with the most skills that are allowed, in any script. */
const signedRequest = z.object({ request: prose(2 * LIMITS.text) })

/**
 * Answers a peer's search from this guild alone. It takes the caller's turn only after the check of
 * the signature, which may have to call the peer.
 */
export async function answerPeer(context: Context, args: object): Promise<SearchListing[]> {
  countSearch(context)
  const { request } = parseArguments(signedRequest, args)
  const verified = await verifyFromPeer(context.guild, SEARCH_REQUEST, request)
  if (verified instanceof Refusal) throw verified
  const listings = await context.inTurn('reads', () =>
    findListings(context, verified.claims.search, 'shared'),
  )
  // Listings that the protocol cannot carry are left out, since one of them would make the peer
  // discard them all.
  return listings.filter((listing) => sharedListing.safeParse(listing).success)
}
