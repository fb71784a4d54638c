import type { Sql } from '../../../platform/database/client.js'
import type { Room } from '../../../platform/database/models.js'
import {
  fieldsOf,
  manyRows,
  objectOf,
  plainValue,
  readRows,
  rowOf,
} from '../../../platform/database/rows.js'
import type { Caller } from '../../kernel/caller.js'
import { LARGEST_PAGE } from '../../kernel/graphql/paging.js'
import type { Guild } from '../../kernel/guild.js'
import type { Feed } from '../../kernel/streams/feed.js'
import { listenToTopics } from '../../kernel/streams/topics.js'
import { lastEpochIn } from '../../work/parties/access.js'
import { seesMessage } from './access.js'

export type RoomName = Pick<Room, 'id' | 'partyId'>

const NEWS = objectOf({
  messages: manyRows(
    rowOf('Message', 'message'),
    `FROM messages AS message WHERE room_id = room.id AND message.sequence > known.sequence
     ORDER BY message.sequence LIMIT ${LARGEST_PAGE}`,
  ),
  places: manyRows(
    fieldsOf('PartyMember', 'place', ['partyId', 'actorId', 'onBehalfOfId', 'leftEpoch']),
    'FROM party_members AS place WHERE place.party_id = room.party_id',
  ),
  readerIds: plainValue<string[] | null>('room.reader_ids'),
})

type News = ReturnType<typeof NEWS.read>

/**
 * Reads a page of a room's messages, and who reads the room, from one snapshot. So whoever is still in
 * the room was in it for all of these messages, and nothing is still to come for whoever has left.
 */
export async function readNews(sql: Sql, roomId: string, after: bigint): Promise<News> {
  const [news] = await readRows(sql, NEWS)`/* readRoomNews */
    SELECT ${NEWS.json} FROM rooms AS room, (SELECT ${after}::int AS sequence OFFSET 0) AS known
    WHERE room.id = ${roomId}::uuid`
  if (!news) throw new Error(`There is no room ${roomId}.`)
  return news
}

/** The last epoch that the viewer may read: Infinity while it is in the room, and -1 for outsiders. */
export function lastReadableEpoch(me: Caller | null, room: RoomName, news: News): number {
  const { places, readerIds } = news
  if (room.partyId) return lastEpochIn(me, room.partyId, places)
  const message = { roomId: room.id, partyId: null, partyEpoch: null }
  return seesMessage(me, { message, places, readerIds }) ? Infinity : -1
}

/** A room's messages, for those who are in it. */
export function roomFeed(guild: Guild, { id, partyId }: RoomName): Feed {
  return {
    key: `room ${id}`,
    listen: (signal) =>
      listenToTopics(guild, [partyId ? `party ${partyId}` : `room ${id}`], signal),
    async read(after) {
      const news = await readNews(guild.database.prisma, id, after)
      const items = news.messages.map((value) => ({ position: BigInt(value.sequence), value }))
      return {
        items,
        end: items.at(-1)?.position ?? after,
        hasMore: items.length === LARGEST_PAGE,
        excludes: (me) => lastReadableEpoch(me, { id, partyId }, news) < Infinity,
      }
    },
  }
}
