import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import { whereLetsRead } from '../../authority/membership.js'
import type { Session } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'

// For a list across parties, PostgreSQL tends to walk the whole table and test each row's roster.
// Given the parties' ids, it can start from them. These filters only make a query faster: where
// rights matter, use them together with the filter that decides what is shown.

/** A longer list costs more to send than it saves. */
export const MOST_NARROWED = 2000

export const NARROWING_LIMIT = Prisma.raw(`LIMIT ${MOST_NARROWED + 1}`)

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

/**
 * A query for the parties in which a token's holder has or had a place, with one row too many for
 * `narrowTo` if there are more. It needs no rights, so it can be read together with them.
 */
export function selectPartiesOf(session: Session | null): Prisma.Sql {
  return Prisma.sql`SELECT party_id FROM party_members
    WHERE actor_id = ${session?.rootId ?? null}::uuid
      OR on_behalf_of_id = ${session?.actorId ?? null}::uuid
    ${NARROWING_LIMIT}`
}

export function idsIn(query: Prisma.Sql): Shape<string[]> {
  return { json: Prisma.sql`ARRAY(${query})`, read: (json) => json as string[] }
}
