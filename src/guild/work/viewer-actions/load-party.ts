import { byId, type Context } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { readParties } from '../parties/parties.js'

/** Reads a party in the shape in which commands lock it, but in a batch and without the lock. */
export async function loadParty(context: Context, id: string): Promise<LockedParty> {
  const party = await context.batch('party with its roster', id, async (ids) =>
    byId(await readParties(context.sql, ids)),
  )
  if (!party) throw new Error(`There is no party ${id}.`)
  return party
}
