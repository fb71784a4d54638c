import type { CallOptions, GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { queries } from './generated/operations.js'
import type { ContextQueryVariables, RoomContextFields } from './generated/types.js'
import { readPeerContext } from './peer-item.js'

/** What the query `context` takes. */
export const CONTEXT_BUDGET = { smallest: 1000, usual: 8000, largest: 200_000 } as const

/** A room's context for a prompt. That of a peer's room is marked as the peer's word. */
async function readContext(
  guild: GuildClient,
  variables: ContextQueryVariables,
  options: CallOptions,
): Promise<RoomContextFields> {
  if (!guild.peer) return guild.query(queries.context, variables, options)
  const context = await guild.query(queries.context, variables, options).catch((error: unknown) => {
    if (!(error instanceof ClientError) || error.code !== 'GRAPHQL_VALIDATION_FAILED') throw error
    // A peer of the first release can only give the oldest, and its cursor would pass over any before `after`.
    const { roomId, budget } = variables
    return guild.query(queries.context, { roomId, budget }, options)
  })
  return readPeerContext(context, guild.peer)
}

/** Quotation marks in a message's own text are escaped, so it cannot hold this mark. */
export function hasCutMessage({ text }: RoomContextFields): boolean {
  return text.includes('"cut":true')
}

export interface Space {
  most: number
  sizeOf: (context: RoomContextFields) => number
}

/** How often it asks again, once it has a context that fits, for one that fills the space better. */
const MORE_TRIES = 3

/**
 * The guild counts characters, and a reader may count otherwise. So this asks again for less, since a
 * text that was cut here would no longer match its cursor. Null if even the smallest is too large.
 */
export async function readContextWithin(
  guild: GuildClient,
  variables: ContextQueryVariables & { budget: number },
  { most, sizeOf }: Space,
  options: CallOptions = {},
): Promise<RoomContextFields | null> {
  const { smallest, largest } = CONTEXT_BUDGET
  const allowed = (budget: number): number =>
    Math.min(Math.max(Math.floor(budget), smallest), largest)
  const read = (budget: number): Promise<RoomContextFields> =>
    readContext(guild, { ...variables, budget }, options)

  let budget = allowed(variables.budget)
  let tooMuch = budget
  let context = await read(budget)
  while (sizeOf(context) > most) {
    if (budget === smallest) return null
    tooMuch = budget
    // A tenth less than the proportion, so that it takes few rounds.
    budget = allowed(Math.min(budget, context.text.length) * (most / sizeOf(context)) * 0.9)
    context = await read(budget)
  }

  // The proportion is too cautious where light tags and ids stand beside heavy text.
  for (let tries = 0; tries < MORE_TRIES && budget < tooMuch; tries += 1) {
    if (sizeOf(context) > most * 0.75) break
    const between = allowed(Math.sqrt(budget * tooMuch))
    const larger = await read(between)
    if (sizeOf(larger) > most) tooMuch = between
    else [context, budget] = [larger, between]
  }
  return context
}
