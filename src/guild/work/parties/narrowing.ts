import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import { whereLetsRead } from '../../authority/membership.js'
import type { Context } from '../../kernel/graphql/context.js'

// For a list across parties, PostgreSQL tends to walk the whole table and test each row's roster.
// Given the parties' ids, it can start from them. These filters only make a query faster: where
// rights matter, use them together with the filter that decides what is shown.

/** A longer list costs more to send than it saves. */
export const MOST_NARROWED = 2000

/** It is undefined when there are too many ids, and the filter then restricts nothing. */
export type Narrowing = { in: string[] } | undefined

export function narrowTo(ids: string[]): Narrowing {
  return ids.length > MOST_NARROWED ? undefined : { in: ids }
}

export async function amongPartiesWith(
  sql: Sql,
  where: Prisma.PartyMemberWhereInput,
): Promise<Narrowing> {
  const select = { partyId: true }
  const memberships = await sql.partyMember.findMany({ where, select, take: MOST_NARROWED + 1 })
  return narrowTo(memberships.map((each) => each.partyId))
}

/** Every party in which `insideMyParties` may show something. */
export async function amongMyParties({ sql, me }: Context): Promise<Narrowing> {
  const joined = await amongPartiesWith(sql, whereLetsRead(me))
  return joined && { in: [...joined.in, ...(me?.inspecting ?? [])] }
}
