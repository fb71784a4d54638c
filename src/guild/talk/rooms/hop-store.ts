// These read and reset the hops that the brake counts.

import { HOUR, later } from '../../../platform/clock.js'
import type { Room } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { anyId, querySql, runSql } from '../../../platform/database/statements.js'
import { sqlParticipantIds } from '../../authority/membership.js'
import type { Session } from '../../kernel/caller.js'
import { type Slice, slice } from '../../kernel/deciding/slices.js'
import type { Act, Step } from '../../kernel/step.js'
import { idOfRoom } from './room-store.js'

/** Nothing older than this counts as a hop. */
export const BRAKE_MEMORY = HOUR

/** An agent that has written this many messages in a row is no longer answering anyone. */
const FURTHEST_BACK = 1000

export interface Hop {
  hops: number
  /**
   * The id of the message that began this run of agents' messages. It is null for a person's
   * message.
   */
  chainId: string | null
}

export interface HopsAndTime {
  hops: number
  at: Date
}

function oldestCounted(now: Date): Date {
  return later(now, -BRAKE_MEMORY)
}

const latestItemSlice = slice(
  'latest item',
  ({ tx, now }, agentId: string) => querySql<(Hop & HopsAndTime)[]>(tx)`/* latestHop */
    SELECT hops, chain_id AS "chainId", delivered_at AS at FROM inbox_items
    WHERE recipient_id = ${agentId}::uuid AND delivered_at > ${oldestCounted(now)}
    ORDER BY delivered_at DESC, position DESC LIMIT 1`,
)

/** The newest item in the caller's inbox. */
export function latestItem({ copy, caller }: Act): (Hop & HopsAndTime) | undefined {
  return copy.readOrAssume(latestItemSlice(caller.rootId), [])[0]
}

const latestHeardSlice = slice(
  'latest message heard',
  ({ tx, now }, actorId: string, rootId: string, name: string) =>
    querySql<HopsAndTime[]>(tx)`/* latestHeard */
      SELECT heard.hops, heard.at FROM rooms AS room, LATERAL (
        SELECT CASE WHEN sequence > room.reset_sequence THEN hops ELSE 0 END AS hops, sent_at AS at
        FROM messages
        WHERE room_id = room.id AND sequence > room.last_sequence - ${FURTHEST_BACK}::int
          AND sender_id <> ${actorId}::uuid AND sent_at > ${oldestCounted(now)}
        ORDER BY sequence DESC LIMIT 1
      ) AS heard
      WHERE room.id = ${idOfRoom(rootId, name)}
        AND (room.kind = 'HALL' OR ${rootId}::uuid = ANY (room.reader_ids)
          OR ${rootId}::uuid IN ${sqlParticipantIds(Prisma.raw('room.party_id'))})`,
)

/**
 * The newest message that someone else wrote in one of the caller's rooms. A message from before a
 * reset counts as 0 hops. A room that the caller is not in is treated like one that does not exist.
 */
export function latestHeard({ copy, caller }: Act, name: string): HopsAndTime | undefined {
  return copy.readOrAssume(latestHeardSlice(caller.id, caller.rootId, name), [])[0]
}

/** What `latestItem` and `latestHeard` read. */
export function hopSlices(
  { actorId, rootId }: Session,
  heardInRoom: string | null | undefined,
): Slice<unknown>[] {
  const heard = heardInRoom ? [latestHeardSlice(actorId, rootId, heardInRoom)] : []
  return [latestItemSlice(rootId), ...heard]
}

const latestOwnSlice = slice(
  'latest own message',
  ({ tx, now }, senderId: string, roomId: string, after: number) =>
    querySql<HopsAndTime[]>(tx)`/* latestOwn */
      SELECT hops, sent_at AS at FROM messages
      WHERE room_id = ${roomId}::uuid AND sequence > ${after}::int
        AND sender_id = ${senderId}::uuid AND sent_at > ${oldestCounted(now)}
      ORDER BY sequence DESC LIMIT 1`,
)

/** The caller's own last message in the room, since the room's last reset. */
export function latestOwn({ copy, caller }: Act, room: Room): HopsAndTime | undefined {
  const after = Math.max(room.resetSequence, room.lastSequence - FURTHEST_BACK)
  return copy.readOrAssume(latestOwnSlice(caller.id, room.id, after), [])[0]
}

interface RecentTalk {
  /** The recent item with the most hops, if any has one. */
  furthest: Hop | null
  isLastMessageRecent: boolean
}

const recentTalkSlice = slice('recent talk', async ({ tx, now }, roomId: string, last: number) => {
  const [recent] = await querySql<[RecentTalk]>(tx)`/* readRecentTalk */
    SELECT (
      SELECT json_build_object('hops', hops, 'chainId', chain_id) FROM inbox_items
      WHERE room_id = ${roomId}::uuid AND hops > 0 AND delivered_at > ${oldestCounted(now)}
      ORDER BY hops DESC LIMIT 1
    ) AS furthest, EXISTS (
      SELECT FROM messages
      WHERE room_id = ${roomId}::uuid AND sequence = ${last}::int AND sent_at > ${oldestCounted(now)}
    ) AS "isLastMessageRecent"`
  return recent
})

export function recentTalkIn({ copy }: Step, room: Room): RecentTalk {
  const silence = { furthest: null, isLastMessageRecent: false }
  return copy.readOrAssume(recentTalkSlice(room.id, room.lastSequence), silence)
}

const chainSlice = slice(
  'items of a chain',
  ({ tx }, chainId: string) =>
    querySql<{ recipientId: string; chargedToId: string | null }[]>(tx)`/* readChain */
      SELECT DISTINCT recipient_id AS "recipientId", charged_to_id AS "chargedToId"
      FROM inbox_items WHERE chain_id = ${chainId}::uuid`,
)

/** Those who have woken someone, or been woken, in a run of agents' messages. */
export function actorIdsInChain({ copy }: Step, chainId: string): string[] {
  const added = copy.rows('InboxItem').filter((item) => item.chainId === chainId)
  const items = [...copy.read(chainSlice(chainId)), ...added]
  const ids = items.flatMap(({ recipientId, chargedToId }) => [
    recipientId,
    chargedToId ?? recipientId,
  ])
  return [...new Set(ids)].toSorted()
}

/**
 * Clears the hops of a room's recent items, and of these chains in any room. Items in the working
 * copy keep theirs, which is safe because only a person resets, and a person's act counts no hops.
 */
export function clearHops({ copy, now }: Step, roomId: string, chainIds: string[]): void {
  copy.onCommit(
    (tx) => runSql(tx)`/* clearHops */
      UPDATE inbox_items SET hops = 0, chain_id = NULL
      WHERE (room_id = ${roomId}::uuid AND hops > 0 AND delivered_at > ${oldestCounted(now)})
        OR chain_id = ${anyId(chainIds)}`,
  )
}
