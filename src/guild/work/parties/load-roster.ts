import type { PartyMember } from '../../../platform/database/models.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'

/** A party's present places in the order of joining, for a resolver. */
export async function loadRoster(context: Context, partyId: string): Promise<PartyMember[]> {
  const roster = await context.batch('roster', partyId, async (ids) => {
    const where = { partyId: { in: ids }, leftAt: null }
    const rows = await context.sql.partyMember.findMany({ where, orderBy: { id: 'asc' } })
    return grouped(rows, (row) => row.partyId)
  })
  return roster ?? []
}

export function primeRoster(context: Context, partyId: string, roster: PartyMember[]): void {
  context.prime('roster', partyId, roster)
}
