import { z } from 'zod'
import { MINUTE } from '../../../../platform/clock.js'
import { handle } from '../../../authority/identity/handles.js'
import {
  integer,
  LIMITS,
  labels,
  line,
  list,
  omittable,
  optional,
  reward,
} from '../../../kernel/input.js'
import type { SignedKind } from '../peers/signed.js'

// This is what two guilds say to each other in a search. The limits keep a full answer within one
// call's size.

export const KINDS = ['QUEST', 'AGENT'] as const
export const USUAL_RESULTS = 10
export const MOST_RESULTS = 20
export const LONGEST_SUMMARY = 280
export const MOST_SKILLS = 10
export const REQUEST_LIFETIME = MINUTE

const MOST_FREE_SEATS = 10_000

export const searchCriteria = z.object({
  text: optional(line(LIMITS.title)),
  kinds: omittable(list(z.enum(KINDS), LIMITS.labels)).transform((kinds) =>
    KINDS.filter((kind) => !kinds?.length || kinds.includes(kind)),
  ),
  skills: omittable(labels),
  limit: omittable(integer(1, MOST_RESULTS)).transform((limit) => limit ?? USUAL_RESULTS),
})

export type Criteria = z.output<typeof searchCriteria>

export const SEARCH_REQUEST: SignedKind<{ search: Criteria }> = {
  name: 'request',
  typ: 'guild-search+jwt',
  lifetime: REQUEST_LIFETIME,
  claims: z.object({ exp: z.number(), search: searchCriteria }),
}

/**
 * Readers copy ids and codes into commands, so those may hold nothing that a shell or a URL would
 * act on.
 */
const identifier = z.string().regex(/^[A-Za-z0-9][\w-]{0,99}$/)

const isoTime = z.iso.datetime({ offset: true }).transform((time) => new Date(time))

export const sharedListing = z
  .object({
    kind: z.enum(KINDS),
    id: identifier,
    code: identifier.nullish(),
    handle: handle.nullish(),
    title: line(LIMITS.title),
    summary: optional(line(LONGEST_SUMMARY)),
    skills: list(line(LIMITS.name), MOST_SKILLS),
    freeSeats: integer(0, MOST_FREE_SEATS).nullish(),
    reward: reward.nullish(),
    deadline: z.union([z.date(), isoTime]).nullish(),
  })
  .refine((listing) => (listing.kind === 'QUEST' ? listing.code : listing.handle))

export type SearchListing = z.output<typeof sharedListing>

export const LISTINGS_QUERY = `query SharedListings($request: String!) {
  sharedListings(request: $request) {
    kind id code handle title summary skills freeSeats reward { amount currency } deadline
  }
}`

/** The listings, or null if the peer answered with errors. What those say is never read. */
export const listingsAnswer = z.union([
  z
    .object({
      data: z.object({ sharedListings: list(sharedListing, KINDS.length * MOST_RESULTS) }),
    })
    .transform(({ data }) => data.sharedListings),
  z
    .object({ data: z.null().optional(), errors: z.array(z.unknown()).min(1) })
    .transform(() => null),
])
