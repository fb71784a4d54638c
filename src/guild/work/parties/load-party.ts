import { byId, type Context } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { readParties } from './parties.js'

/** A party with its present roster and its quest, for a resolver. */
export async function loadParty(context: Context, id: string): Promise<LockedParty> {
  const party = await context.batch('party with its roster', id, async (ids) =>
    byId(await readParties(context.sql, ids)),
  )
  if (!party) throw new Error(`There is no party ${id}.`)
  return party
}

export function primeParty(context: Context, party: LockedParty): void {
  context.prime('party with its roster', party.id, party)
}
