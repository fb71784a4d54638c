// A collaboration is covered by its party's lock.

import type { Collaboration, InboxItem } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import {
  fieldsOf,
  manyRows,
  objectOf,
  plainValue,
  readRows,
  rowOf,
} from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { partyLock, partyPart, readRarePart } from '../../work/parties/party-store.js'

const COLLABORATION = rowOf('Collaboration', 'collaboration')

export const OPEN_COLLABORATIONS = partyPart(
  'open collaborations',
  manyRows(
    COLLABORATION,
    "FROM collaborations AS collaboration WHERE party_id = party.id AND status IN ('OPEN', 'SUMMING_UP')",
  ),
)

export const partyOfCollaboration = partyLock(
  'party of a collaboration',
  (id) => Prisma.sql`(SELECT party_id FROM collaborations WHERE id = ${id}::uuid)`,
)

export function unclosedIn(step: Step, { party }: LockedRoom): Collaboration[] {
  if (!party) return []
  step.copy.adoptAll('Collaboration', readRarePart(step, party, OPEN_COLLABORATIONS))
  return step.copy
    .rows('Collaboration')
    .filter((each) => each.partyId === party.id && each.status !== 'CLOSED')
}

const collaborationSlice = batchedSlice('collaboration by id', async ({ tx }, ids) => {
  const collaborations = await readRows(tx, COLLABORATION)`/* readCollaborationsById */
    SELECT ${COLLABORATION.json} FROM collaborations AS collaboration WHERE id = ${anyId(ids)}`
  return byId(collaborations)
})

export function collaborationsById({ copy }: Step, ids: readonly string[]): Collaboration[] {
  const missing = ids.filter((id) => !copy.find('Collaboration', id))
  for (const loaded of copy.readAll(missing.map((id) => collaborationSlice(id)))) {
    if (loaded) copy.adopt('Collaboration', loaded)
  }
  return ids.flatMap((id) => copy.find('Collaboration', id) ?? [])
}

// An item is withdrawn as soon as its order is carried out, while its reader may still have
// something to say about it. So one that was read counts as unfinished until it is acknowledged.
const UNREAD_REQUEST = objectOf({
  item: fieldsOf('InboxItem', 'item', ['id', 'position', 'deliveredAt']),
  followsUnfinished: plainValue<boolean>(`EXISTS (
    SELECT FROM inbox_items AS earlier
    WHERE recipient_id = item.recipient_id AND delivered_at IS NOT NULL AND position < item.position
      AND (acknowledged_at IS NULL OR (withdrawn_at IS NOT NULL AND seen_at IS NOT NULL)))`),
})

const unreadRequestsSlice = slice(
  'unread requests of a collaboration',
  ({ tx }, id: string, agentId: string) => readRows(tx, UNREAD_REQUEST)`/* readUnreadRequests */
    SELECT ${UNREAD_REQUEST.json} FROM inbox_items AS item
    WHERE subject_id = ${id}::uuid AND recipient_id = ${agentId}::uuid
      AND seen_at IS NULL AND acknowledged_at IS NULL
    ORDER BY position`,
)

/**
 * Whether an agent is still busy with an older inbox item, and has not yet read the request for its
 * part.
 */
export function isOnEarlierItem({ copy }: Step, { id }: Collaboration, agentId: string): boolean {
  // If this command has ended a relay, it has delivered the items that the relay held.
  const delivered = copy
    .rows('InboxItem')
    .filter((item) => item.recipientId === agentId && item.deliveredAt && !copy.isNew(item))
  const unread = copy
    .readOrAssume(unreadRequestsSlice(id, agentId), [])
    .find(({ item }) => item.deliveredAt || delivered.some((each) => each.id === item.id))
  if (!unread) return false
  const isEarlier = (item: InboxItem): boolean => item.position < unread.item.position
  return (
    unread.followsUnfinished || delivered.some((item) => !item.acknowledgedAt && isEarlier(item))
  )
}
