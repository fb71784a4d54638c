import type { Sql } from '../../platform/database/client.js'
import { type InboxItem, Prisma } from '../../platform/database/models.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { sqlStands } from '../authority/delegations/standing.js'
import { sqlCarries, sqlLive } from '../authority/identity/credential-rules.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Context } from '../kernel/graphql/context.js'
import type { Step } from '../kernel/step.js'

// An item can be delivered while its recipient may not read it. Like the recipient's rights, that
// is worked out on reading, so the item comes into sight at the moment when the rights come back.

export const SIGHT_HOLDS = {
  PAUSE: 'The delegation under which the agent is woken is paused. `delegationResume` ends that.',
  SUSPENSION:
    'The recipient, or the member for whom it is woken, is suspended. `actorReinstate` ends that.',
  AGREEMENT:
    "Someone else obtained each of the agent's tokens, and the member whom the item concerns has agreed to none. The agent asks with `delegationRequestToken`.",
} as const

export type SightHold = keyof typeof SIGHT_HOLDS

/**
 * Says why `item` is out of its recipient's sight. It must agree with `deliveredTo`, and with a
 * caller's `actsFor` and `withheld`.
 */
function sqlSightHolds(now: Date): Prisma.Sql {
  return Prisma.sql`array_remove(ARRAY[
      CASE WHEN EXISTS (
        SELECT FROM delegations
        WHERE agent_id = item.recipient_id AND member_id = item.on_behalf_of_id
          AND status = 'PAUSED' AND ${sqlStands('delegations', now)}
      ) THEN 'PAUSE' END,
      CASE WHEN EXISTS (
        SELECT FROM actors WHERE id IN (item.recipient_id, item.on_behalf_of_id) AND status = 'SUSPENDED'
      ) THEN 'SUSPENSION' END,
      CASE WHEN (
        SELECT bool_and(credential.issued_by_id IS NOT NULL AND EXISTS (
          SELECT FROM delegations
          WHERE agent_id = item.recipient_id AND NOT ${Prisma.raw(sqlCarries('credential', 'member_id'))}
            AND member_id = ANY (
              item.on_behalf_of_id || (SELECT reader_ids FROM rooms WHERE id = item.room_id)
            )
        ))
        FROM credentials AS credential
        WHERE actor_id = item.recipient_id AND kind = 'ACTOR' AND ${sqlLive('credential', now)}
      ) THEN 'AGREEMENT' END
    ], NULL)`
}

/** Says why each of these stored items is out of sight, by the item's id. */
export async function sightHoldsOf(
  sql: Sql,
  itemIds: string[],
  now: Date,
): Promise<Map<string, SightHold[]>> {
  if (itemIds.length === 0) return new Map()
  const rows = await querySql<{ id: string; holds: SightHold[] }[]>(sql)`/* sightHolds */
    SELECT item.id, ${sqlSightHolds(now)} AS holds
    FROM inbox_items AS item WHERE item.id = ${anyId(itemIds)}`
  return new Map(rows.map(({ id, holds }) => [id, holds]))
}

const sightHoldsSlice = slice(
  'holds out of sight',
  async ({ tx, now }, recipientId: string, onBehalfOfId: string | null, roomId: string | null) => {
    const [{ holds }] = await querySql<[{ holds: SightHold[] }]>(tx)`/* sightHoldsOfNewItem */
      SELECT ${sqlSightHolds(now)} AS holds
      FROM (SELECT ${recipientId}::uuid, ${onBehalfOfId}::uuid, ${roomId}::uuid)
        AS item (recipient_id, on_behalf_of_id, room_id)`
    return holds
  },
)

/** Says why an item that a rule has just made will be out of sight. */
export function sightHoldsOfNew({ copy }: Step, item: InboxItem): SightHold[] {
  return copy.readOrAssume(sightHoldsSlice(item.recipientId, item.onBehalfOfId, item.roomId), [])
}

/** All that keeps an item from its recipient just now, for a resolver. */
export async function holdsNow(
  context: Context,
  item: InboxItem,
): Promise<(InboxItem['holds'][number] | SightHold)[]> {
  if (item.acknowledgedAt) return []
  const outOfSight = await context.batch('holds out of sight', item.id, (ids) =>
    sightHoldsOf(context.sql, ids, context.guild.clock()),
  )
  return [...item.holds, ...(outOfSight ?? [])]
}
